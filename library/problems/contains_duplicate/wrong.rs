//! Compares only neighbours, without sorting first. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        nums.windows(2).any(|pair| pair[0] == pair[1])
    }
}
