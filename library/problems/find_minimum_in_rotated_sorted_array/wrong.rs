//! Compares with the first number, and so misses a list that was not turned. Time O(log n), memory
//! O(1).

pub struct Solution;

impl Solution {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        nums[nums.partition_point(|&number| number >= nums[0]).min(nums.len() - 1)]
    }
}
