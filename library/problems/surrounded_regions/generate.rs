//! A board that is walled in by `X`, but for up to three gaps, so that large regions are surrounded
//! or have just one way out.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Vec<char>> {
    let (rows, columns) = (choices.len(3..=200), choices.len(3..=200));
    let walls = choices.pick(&[0, 10, 25, 40]);
    let mut board = vec![vec!['X'; columns]; rows];
    for cell in board[1..rows - 1].iter_mut().flat_map(|row| &mut row[1..columns - 1]) {
        if choices.index(100) >= walls {
            *cell = 'O';
        }
    }
    for _ in 0..choices.index(4) {
        let (row, column) = (choices.index(rows), choices.index(columns));
        let (row, column) =
            choices.pick(&[(0, column), (rows - 1, column), (row, 0), (row, columns - 1)]);
        board[row][column] = 'O';
    }
    board
}
