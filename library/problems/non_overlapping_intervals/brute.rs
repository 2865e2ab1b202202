//! For each interval, find the most that can be kept up to it. Time O(n^2), memory O(n).

pub struct Solution;

impl Solution {
    pub fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort();
        let mut kept: Vec<usize> = Vec::new();
        for (at, interval) in intervals.iter().enumerate() {
            kept.push(
                1 + (0..at)
                    .filter(|&before| intervals[before][1] <= interval[0])
                    .map(|before| kept[before])
                    .max()
                    .unwrap_or(0),
            );
        }
        (intervals.len() - kept.into_iter().max().unwrap_or(0)) as i32
    }
}
