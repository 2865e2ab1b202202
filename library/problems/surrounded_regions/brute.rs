//! For every `O`, find its whole region afresh, and see whether that touches an edge. Time
//! O(cells^2), memory O(cells).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns, before) = (board.len(), board[0].len(), board.clone());
        let is_open = |(r, c): (usize, usize)| r < rows && c < columns && before[r][c] == 'O';
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        for start in cells.filter(|&cell| is_open(cell)) {
            let (mut region, mut pending) = (HashSet::from([start]), vec![start]);
            while let Some((row, column)) = pending.pop() {
                let neighbours = around(row, column).into_iter();
                pending.extend(neighbours.filter(|&next| is_open(next) && region.insert(next)));
            }
            if region.iter().all(|&(r, c)| r > 0 && c > 0 && r < rows - 1 && c < columns - 1) {
                board[start.0][start.1] = 'X';
            }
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
