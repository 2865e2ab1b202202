//! Count upward from every number. Time O(n^2), memory O(n).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let all: HashSet<i32> = nums.iter().copied().collect();
        nums.iter()
            .map(|&start| (start..).take_while(|number| all.contains(number)).count() as i32)
            .max()
            .unwrap_or(0)
    }
}
