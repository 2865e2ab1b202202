//! Numbers a box as `row / 3 + column / 3`, so that different boxes share a number. Time O(n^2),
//! memory O(n^2), for a side of n = 9.

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen = HashSet::new();
        for (row, cells) in board.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                let groups = [("row", row), ("column", column), ("box", row / 3 + column / 3)];
                if cell != '.' && !groups.iter().all(|&group| seen.insert((group, cell))) {
                    return false;
                }
            }
        }
        true
    }
}
