//! Always enter the lowest cell next to those already reached. The water then rises only when there
//! is no other way on, so its level on reaching the last cell is the least possible.
//!
//! Technique: Dijkstra's algorithm, for the least maximum. Time O(n^2 log n), memory O(n^2).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut seen = vec![vec![false; n]; n];
        seen[0][0] = true;
        let (mut shore, mut level) = (BinaryHeap::from([Reverse((grid[0][0], 0, 0))]), 0);
        while let Some(Reverse((height, row, column))) = shore.pop() {
            level = level.max(height);
            if (row, column) == (n - 1, n - 1) {
                break;
            }
            for (r, c) in around(row, column) {
                if r < n && c < n && !seen[r][c] {
                    seen[r][c] = true;
                    shore.push(Reverse((grid[r][c], r, c)));
                }
            }
        }
        level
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
