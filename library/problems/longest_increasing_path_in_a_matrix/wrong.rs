//! Enters each cell only once in the search from one start, so a short way to a cell hides a longer
//! one. Time O(cells^2), memory O(cells).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut longest = 0;
        for start in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let (mut seen, mut pending) = (HashSet::new(), vec![(start, 1)]);
            while let Some(((row, column), length)) = pending.pop() {
                longest = longest.max(length);
                for (r, c) in around(row, column) {
                    if r < rows
                        && c < columns
                        && matrix[r][c] > matrix[row][column]
                        && seen.insert((r, c))
                    {
                        pending.push(((r, c), length + 1));
                    }
                }
            }
        }
        longest
    }
}

/// The four neighbours. A step off the top or left wraps to an index that is past the end.
fn around(row: usize, column: usize) -> [(usize, usize); 4] {
    [
        (row + 1, column),
        (row.wrapping_sub(1), column),
        (row, column + 1),
        (row, column.wrapping_sub(1)),
    ]
}
