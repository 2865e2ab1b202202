//! Look at every number. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        nums.iter().position(|&number| number == target).map_or(-1, |at| at as i32)
    }
}
