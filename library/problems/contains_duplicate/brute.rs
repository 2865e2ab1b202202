//! Compare every pair. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        (0..nums.len()).any(|j| (0..j).any(|i| nums[i] == nums[j]))
    }
}
