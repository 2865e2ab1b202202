//! Each row is the sums of the neighbouring pairs of the row before, between two 1s.
//!
//! Technique: dynamic programming. Time O(n^2), memory O(n^2) for the answer.

pub struct Solution;

impl Solution {
    pub fn generate(num_rows: i32) -> Vec<Vec<i32>> {
        let mut rows = vec![vec![1]];
        for above in 0..num_rows as usize - 1 {
            let mut row = vec![1];
            row.extend(rows[above].windows(2).map(|pair| pair[0] + pair[1]));
            row.push(1);
            rows.push(row);
        }
        rows
    }
}
