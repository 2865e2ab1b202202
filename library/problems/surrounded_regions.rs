//! The regions that survive are those that touch an edge. Mark them by spreading from the edges,
//! and fill in all the rest.
//!
//! Technique: flood fill from the edges. Time O(cells), memory O(cells).

pub struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        const SAFE: char = 'S';
        let (rows, columns) = (board.len(), board[0].len());
        let mut pending: Vec<_> =
            (0..rows).flat_map(|row| [(row, 0), (row, columns - 1)]).collect();
        pending.extend((0..columns).flat_map(|column| [(0, column), (rows - 1, column)]));
        while let Some((row, column)) = pending.pop() {
            if row < rows && column < columns && board[row][column] == 'O' {
                board[row][column] = SAFE;
                pending.extend(around(row, column));
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == SAFE { 'O' } else { 'X' };
        }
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
