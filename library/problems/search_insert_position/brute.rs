//! Count the numbers that are less than the target. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn search_insert(nums: Vec<i32>, target: i32) -> i32 {
        nums.iter().filter(|&&number| number < target).count() as i32
    }
}
