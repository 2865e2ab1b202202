//! Search the board for each word by itself. Time O(words * cells * 3^length), memory O(length).

pub struct Solution;

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, mut words: Vec<String>) -> Vec<String> {
        let (rows, columns) = (board.len(), board[0].len());
        words.retain(|word| {
            let word: Vec<char> = word.chars().collect();
            (0..rows * columns)
                .any(|cell| spells(&mut board, cell / columns, cell % columns, &word))
        });
        words
    }
}

/// Whether the word can be spelt from this cell on. A cell is blanked while it is in use.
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
    let found = around.into_iter().any(|(row, column)| spells(board, row, column, rest));
    board[row][column] = letter;
    found
}
