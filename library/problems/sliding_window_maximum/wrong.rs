//! Keeps numbers in place of positions, and only one of two that are equal. That one then leaves
//! with the earlier of the two. Time O(n), memory O(k) beyond the answer.

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        let (mut candidates, mut greatest) = (VecDeque::new(), Vec::new());
        for (at, &number) in nums.iter().enumerate() {
            if at >= k && candidates.front() == Some(&nums[at - k]) {
                candidates.pop_front();
            }
            while candidates.back().is_some_and(|&last| last <= number) {
                candidates.pop_back();
            }
            candidates.push_back(number);
            if at + 1 >= k {
                greatest.push(candidates[0]);
            }
        }
        greatest
    }
}
