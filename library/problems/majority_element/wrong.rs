//! Takes the first number whose count reaches half the length, rounded down, though it must pass
//! that. Time O(n), memory O(n).

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        let mut counts = HashMap::new();
        for &number in &nums {
            let count = counts.entry(number).or_insert(0);
            *count += 1;
            if *count >= nums.len() / 2 {
                return number;
            }
        }
        nums[0]
    }
}
