//! Sorts, and lets a repeated number break the run. Time O(n log n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn longest_consecutive(mut nums: Vec<i32>) -> i32 {
        nums.sort();
        nums.chunk_by(|a, b| a + 1 == *b).map(|run| run.len() as i32).max().unwrap_or(0)
    }
}
