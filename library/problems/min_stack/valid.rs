//! Only `push` is called on an empty stack.

pub fn valid(calls: &str) -> bool {
    // The only strings are the names of the calls, and the first is the constructor's.
    let mut names = calls.split('"').skip(3).step_by(2);
    let step = |size: usize, name| match name {
        "push" => Some(size + 1),
        "pop" => size.checked_sub(1),
        _ => (size > 0).then_some(size),
    };
    names.try_fold(0, step).is_some()
}
