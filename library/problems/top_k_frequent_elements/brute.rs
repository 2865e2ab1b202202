//! Sort the different numbers by how often they occur. Time O(n log n), memory O(n).

use std::cmp::Reverse;

pub struct Solution;

impl Solution {
    pub fn top_k_frequent(mut nums: Vec<i32>, k: i32) -> Vec<i32> {
        nums.sort();
        let mut runs: Vec<&[i32]> = nums.chunk_by(|a, b| a == b).collect();
        runs.sort_by_key(|run| Reverse(run.len()));
        runs[..k as usize].iter().map(|run| run[0]).collect()
    }
}
