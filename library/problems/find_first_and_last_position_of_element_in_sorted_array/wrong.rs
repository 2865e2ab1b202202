//! Reads the number at the lower bound, which is past the end if all are less than the target.
//! Time O(log n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let start = nums.partition_point(|&number| number < target);
        if nums.is_empty() || nums[start] != target {
            return vec![-1, -1];
        }
        vec![start as i32, nums.partition_point(|&number| number <= target) as i32 - 1]
    }
}
