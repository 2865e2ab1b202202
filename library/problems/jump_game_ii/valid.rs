//! The last index can be reached.

pub fn valid(nums: Vec<usize>) -> bool {
    let step =
        |reach: usize, (at, length): (usize, &usize)| (at <= reach).then(|| reach.max(at + length));
    nums.iter().enumerate().try_fold(0, step).is_some()
}
