//! Multiply the others again for each position. Time O(n^2), memory O(n).

pub struct Solution;

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let without = |skipped: usize| {
            (0..nums.len()).filter(|&at| at != skipped).map(|at| nums[at]).product()
        };
        (0..nums.len()).map(without).collect()
    }
}
