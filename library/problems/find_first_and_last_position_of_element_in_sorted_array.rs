//! The copies of the target start where the smaller numbers end, and end where the greater ones
//! start. `partition_point` finds each of those places by halving.
//!
//! Technique: binary search for a lower and an upper bound. Time O(log n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let start = nums.partition_point(|&number| number < target);
        let end = nums.partition_point(|&number| number <= target);
        if start < end { vec![start as i32, end as i32 - 1] } else { vec![-1, -1] }
    }
}
