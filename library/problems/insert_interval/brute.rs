//! Add it, sort, and merge neighbours. Time O(n log n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn insert(mut intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
        intervals.push(new_interval);
        intervals.sort();
        let mut merged: Vec<Vec<i32>> = Vec::new();
        for next in intervals {
            match merged.last_mut() {
                Some(last) if next[0] <= last[1] => last[1] = last[1].max(next[1]),
                _ => merged.push(next),
            }
        }
        merged
    }
}
