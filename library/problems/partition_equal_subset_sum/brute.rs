//! Try each number in and out of one group, remembering nothing. Time O(2^n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total: i32 = nums.iter().sum();
        total % 2 == 0 && can_make(&nums, total / 2)
    }
}

fn can_make(nums: &[i32], sum: i32) -> bool {
    match nums {
        [first, rest @ ..] if sum > 0 => can_make(rest, sum - first) || can_make(rest, sum),
        _ => sum == 0,
    }
}
