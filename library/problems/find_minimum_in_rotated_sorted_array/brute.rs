//! Look at every number. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        nums.into_iter().min().unwrap_or(0)
    }
}
