//! Let each interval swallow all the earlier ones that it touches. Time O(n^2), memory O(n).

pub struct Solution;

impl Solution {
    pub fn merge(intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut merged: Vec<Vec<i32>> = Vec::new();
        for mut next in intervals {
            merged.retain(|other| {
                let is_apart = other[1] < next[0] || next[1] < other[0];
                if !is_apart {
                    next = vec![next[0].min(other[0]), next[1].max(other[1])];
                }
                is_apart
            });
            merged.push(next);
        }
        merged
    }
}
