//! Count every number. Time O(n), memory O(n).

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        let mut counts = HashMap::new();
        for &number in &nums {
            *counts.entry(number).or_insert(0) += 1;
        }
        *nums.iter().find(|&number| counts[number] > nums.len() / 2).expect("there is a majority")
    }
}
