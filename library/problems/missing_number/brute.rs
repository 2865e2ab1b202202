//! Look for each number in turn. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        (0..).find(|number| !nums.contains(number)).unwrap_or(0)
    }
}
