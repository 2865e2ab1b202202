//! Sink each island when the scan first reaches it, and count the cells that go under. A sunk cell
//! is water, so none is counted twice.
//!
//! Technique: flood fill. Time O(cells), memory O(cells).

pub struct Solution;

impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut largest = 0;
        for row in 0..grid.len() {
            for column in 0..grid[0].len() {
                largest = largest.max(sink(&mut grid, row, column));
            }
        }
        largest
    }
}

/// The area of the island at this cell, which is 0 for water.
fn sink(grid: &mut [Vec<i32>], row: usize, column: usize) -> i32 {
    let (mut area, mut pending) = (0, vec![(row, column)]);
    while let Some((row, column)) = pending.pop() {
        if let Some(cell @ 1) = grid.get_mut(row).and_then(|cells| cells.get_mut(column)) {
            *cell = 0;
            area += 1;
            pending.extend(around(row, column));
        }
    }
    area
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
