//! Each row, column and box keeps the digits that it has met as the bits of one number. A digit
//! whose bit is already set in any of its three is a repeat.
//!
//! Technique: sets as bit masks. Time O(n^2), memory O(n), for a side of n = 9.

pub struct Solution;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let (mut rows, mut columns, mut boxes) = ([0u16; 9], [0u16; 9], [0u16; 9]);
        for (row, cells) in board.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let Some(digit) = cell.to_digit(10) else { continue };
                for seen in
                    [&mut rows[row], &mut columns[column], &mut boxes[row / 3 * 3 + column / 3]]
                {
                    if *seen & (1 << digit) != 0 {
                        return false;
                    }
                    *seen |= 1 << digit;
                }
            }
        }
        true
    }
}
