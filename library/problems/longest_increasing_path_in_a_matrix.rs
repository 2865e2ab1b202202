//! The longest path from a cell is one more than the longest from any greater neighbour. A rising
//! path never comes back, so that length does not depend on the way there, and can be kept.
//!
//! Technique: depth-first search with memoisation. Time O(cells), memory O(cells).

pub struct Solution;

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut known = vec![vec![0; columns]; rows];
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        cells.map(|(row, column)| longest_from(&matrix, &mut known, row, column)).max().unwrap_or(0)
    }
}

/// A 0 in `known` stands for a length that is not yet worked out.
fn longest_from(matrix: &[Vec<i32>], known: &mut [Vec<i32>], row: usize, column: usize) -> i32 {
    if known[row][column] == 0 {
        let mut rest = 0;
        for (r, c) in around(row, column) {
            if r < matrix.len() && c < matrix[0].len() && matrix[r][c] > matrix[row][column] {
                rest = rest.max(longest_from(matrix, known, r, c));
            }
        }
        known[row][column] = 1 + rest;
    }
    known[row][column]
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
