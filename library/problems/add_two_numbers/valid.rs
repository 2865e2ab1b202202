//! Neither number has a leading zero.

pub fn valid(l1: Vec<i32>, l2: Vec<i32>) -> bool {
    [l1, l2].iter().all(|digits| !matches!(digits[..], [_, .., 0]))
}
