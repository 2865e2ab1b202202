//! Count every number. Time O(n), memory O(n).

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let mut counts = HashMap::new();
        for &number in &nums {
            *counts.entry(number).or_insert(0) += 1;
        }
        nums.into_iter().find(|number| counts[number] == 1).expect("one number is alone")
    }
}
