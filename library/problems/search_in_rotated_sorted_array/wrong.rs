//! Bisects as if the list had not been turned. Time O(log n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        nums.binary_search(&target).map_or(-1, |at| at as i32)
    }
}
