//! A number is of no more use once one at least as large has come after it. The others descend, so
//! the oldest of them that is still in the window is its greatest.
//!
//! Technique: monotonic deque. Time O(n), memory O(k) beyond the answer.

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        let (mut candidates, mut greatest) = (VecDeque::new(), Vec::new());
        for (at, &number) in nums.iter().enumerate() {
            while candidates.back().is_some_and(|&last| nums[last] <= number) {
                candidates.pop_back();
            }
            candidates.push_back(at);
            if candidates[0] + k == at {
                candidates.pop_front();
            }
            if at + 1 >= k {
                greatest.push(nums[candidates[0]]);
            }
        }
        greatest
    }
}
