//! Counts the rounds of the most frequent letter, and forgets that the other tasks may not fit in
//! them. Time O(tasks), memory O(1).

pub struct Solution;

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = counts.into_iter().fold(0, i32::max);
        let tied = counts.iter().filter(|&&count| count == most).count() as i32;
        (most - 1) * (n + 1) + tied
    }
}
