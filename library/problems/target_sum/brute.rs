//! Try both signs for every number. Time O(2^n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        ways(&nums, target)
    }
}

fn ways(nums: &[i32], target: i32) -> i32 {
    match nums {
        [] => i32::from(target == 0),
        [first, rest @ ..] => ways(rest, target - first) + ways(rest, target + first),
    }
}
