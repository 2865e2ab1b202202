//! Two letters, so that there are many paths to try, and the word of a random walk. Half the time
//! the word has one more letter, which may or may not be there.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<Vec<char>>, String) {
    let (rows, columns) = (1 + choices.index(5), 1 + choices.index(5));
    let letter = |choices: &mut Choices| choices.pick(&['a', 'a', 'B']);
    let board = choices.vec(rows, |choices| choices.vec(columns, letter));
    let mut walk = vec![(choices.index(rows), choices.index(columns))];
    for _ in 0..choices.index(14) {
        let (row, column) = walk[walk.len() - 1];
        let mut free = vec![
            (row + 1, column),
            (row.wrapping_sub(1), column),
            (row, column + 1),
            (row, column.wrapping_sub(1)),
        ];
        free.retain(|cell| cell.0 < rows && cell.1 < columns && !walk.contains(cell));
        if free.is_empty() {
            break;
        }
        walk.push(choices.pick(&free));
    }
    let mut word: String = walk.iter().map(|&(row, column)| board[row][column]).collect();
    if choices.flag() {
        word.push(letter(choices));
    }
    (board, word)
}
