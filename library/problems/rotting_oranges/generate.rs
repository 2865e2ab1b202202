//! Mostly fresh oranges with one to three rotten ones, so that the rot has far to go. The empty
//! cells are scattered, or leave one winding way.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Vec<i32>> {
    let (rows, columns) = (choices.len(1..=10), choices.len(1..=10));
    let empty = choices.pick(&[0, 10, 20, 30]);
    let mut grid = choices.vec(rows, |choices| {
        choices.vec(columns, |choices| i32::from(choices.index(100) >= empty))
    });
    if empty == 0 && choices.flag() {
        for (at, row) in grid.iter_mut().skip(1).step_by(2).enumerate() {
            row.fill(0);
            row[at % 2 * (columns - 1)] = 1;
        }
    }
    for _ in 0..=choices.index(3) {
        grid[choices.index(rows)][choices.index(columns)] = 2;
    }
    grid
}
