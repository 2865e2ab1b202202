//! Start from all the rotten oranges together. A queue hands out the oranges in the order that they
//! rot, so the last one gives the time.
//!
//! Technique: breadth-first search from many sources. Time O(cells), memory O(cells).

use std::collections::VecDeque;

const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

pub struct Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column, 0)));
        let mut queue: VecDeque<_> = cells.filter(|&(r, c, _)| grid[r][c] == ROTTEN).collect();
        let mut latest = 0;
        while let Some((row, column, minute)) = queue.pop_front() {
            latest = minute;
            for (r, c) in around(row, column) {
                if r < rows && c < columns && grid[r][c] == FRESH {
                    grid[r][c] = ROTTEN;
                    queue.push_back((r, c, minute + 1));
                }
            }
        }
        if grid.iter().any(|row| row.contains(&FRESH)) { -1 } else { latest }
    }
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
