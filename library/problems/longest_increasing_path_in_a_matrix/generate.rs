//! Numbers that rise away from one cell, or along a way that winds through every row, with some
//! noise. Random numbers would have only short paths.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Vec<usize>> {
    let (rows, columns) = (choices.len(1..=200), choices.len(1..=200));
    let (low_row, low_column) = (choices.index(rows), choices.index(columns));
    let (winds, noise) = (choices.flag(), choices.pick(&[1, 3, 6]));
    let mut cell = |row: usize, column: usize| {
        let along = if row.is_multiple_of(2) { column } else { columns - 1 - column };
        let away = row.abs_diff(low_row) + column.abs_diff(low_column);
        2 * if winds { row * columns + along } else { away } + choices.index(noise)
    };
    let mut matrix: Vec<Vec<_>> =
        (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect();
    if choices.flag() {
        matrix.iter_mut().flatten().for_each(|cell| *cell = i32::MAX as usize - *cell);
    }
    matrix
}
