//! Sort a copy of every window, and take its last number. Time O(nk log k), memory O(k) beyond the
//! answer.

pub struct Solution;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let greatest = |window: &[i32]| {
            let mut sorted = window.to_vec();
            sorted.sort();
            sorted[sorted.len() - 1]
        };
        nums.windows(k as usize).map(greatest).collect()
    }
}
