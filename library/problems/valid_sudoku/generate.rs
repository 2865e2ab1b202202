//! Some or all of the cells of a solved board, and then up to two digits written anywhere. Those
//! may make a repeat, or a board that is valid but cannot be finished.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Vec<char>> {
    let mut digits = Vec::from_iter('1'..='9');
    for at in 0..9 {
        digits.swap(at, choices.index(at + 1));
    }
    let (rows, columns) = (order(choices), order(choices));
    let shown = choices.pick(&[1, 2, 3, 5, 8, 10]);
    let mut board = vec![vec!['.'; 9]; 9];
    for (cells, row) in board.iter_mut().zip(rows) {
        for (cell, column) in cells.iter_mut().zip(&columns) {
            if choices.index(10) >= 10 - shown {
                *cell = digits[(row * 3 + row / 3 + column) % 9];
            }
        }
    }
    for _ in 0..choices.index(3) {
        board[choices.index(9)][choices.index(9)] = choices.pick(&digits);
    }
    board
}

/// An order of the rows or columns that keeps those of each box together.
fn order(choices: &mut Choices) -> Vec<usize> {
    let mut lines = Vec::from_iter(0..9);
    for at in 0..9 {
        lines.swap(at, at - choices.index(at % 3 + 1));
    }
    lines.rotate_left(3 * choices.index(3));
    lines
}
