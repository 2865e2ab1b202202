//! Shuffled heights, of which the lowest go to a way between the corners. That is the two corners
//! alone, or a corridor that winds in rows or in columns.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Vec<usize>> {
    let n = choices.len(2..=50);
    let mut cells = Vec::from_iter(0..n * n);
    for at in 0..n * n {
        cells.swap(at, choices.index(at + 1));
    }
    let (winds, is_turned) = (choices.flag(), choices.flag());
    cells.sort_by_key(|&cell| {
        let (row, column) = if is_turned { (cell % n, cell / n) } else { (cell / n, cell % n) };
        let in_corridor = row % 2 == 0 || column == (row / 2 + 1) % 2 * (n - 1);
        !(cell == 0 || cell == n * n - 1 || (winds && in_corridor))
    });
    let mut grid = vec![vec![0; n]; n];
    for (height, cell) in cells.into_iter().enumerate() {
        grid[cell / n][cell % n] = height;
    }
    grid
}
