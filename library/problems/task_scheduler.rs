//! Each task of the most frequent letter, but for its last, opens a round of n + 1 steps. One step
//! follows for each letter that is as frequent. The other tasks fill the gaps, and if they overflow
//! them, the rounds grow and no rest is left.
//!
//! Technique: greedy counting. Time O(tasks), memory O(1).

pub struct Solution;

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = counts.into_iter().fold(0, i32::max);
        let tied = counts.iter().filter(|&&count| count == most).count() as i32;
        ((most - 1) * (n + 1) + tied).max(tasks.len() as i32)
    }
}
