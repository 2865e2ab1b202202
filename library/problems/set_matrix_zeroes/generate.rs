//! A few zeros among other numbers, the extremes included.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Vec<i32>> {
    let (rows, columns) = (choices.len(1..=200), choices.len(1..=200));
    let mut matrix = choices.vec(rows, |choices| {
        choices.vec(columns, |choices| choices.pick(&[1, 2, -1, i32::MIN, i32::MAX]))
    });
    for _ in 0..choices.index(4) {
        matrix[choices.index(rows)][choices.index(columns)] = 0;
    }
    matrix
}
