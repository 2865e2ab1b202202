//! Never frees a cell, so a dead end blocks the right path. Time O(cells^2), memory O(cells).

pub struct Solution;

impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let (word, columns) = (Vec::from_iter(word.chars()), board[0].len());
        (0..board.len() * columns)
            .any(|cell| spells(&mut board.clone(), cell / columns, cell % columns, &word))
    }
}

/// Whether the word can be spelt from this cell on.
fn spells(board: &mut [Vec<char>], row: usize, column: usize, word: &[char]) -> bool {
    let Some((&letter, rest)) = word.split_first() else { return true };
    if board.get(row).and_then(|cells| cells.get(column)) != Some(&letter) {
        return false;
    }
    board[row][column] = ' ';
    let around = [
        (row + 1, column),
        (row.wrapping_sub(1), column),
        (row, column + 1),
        (row, column.wrapping_sub(1)),
    ];
    around.into_iter().any(|(row, column)| spells(board, row, column, rest))
}
