//! Lets each rotten orange spread as far as it can before the next one starts. Time O(cells),
//! memory O(cells).

use std::collections::VecDeque;

pub struct Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column, 0)));
        let sources: Vec<_> = cells.filter(|&(r, c, _)| grid[r][c] == 2).collect();
        let mut latest = 0;
        for source in sources {
            let mut queue = VecDeque::from([source]);
            while let Some((row, column, minute)) = queue.pop_front() {
                latest = latest.max(minute);
                for (r, c) in around(row, column) {
                    if r < rows && c < columns && grid[r][c] == 1 {
                        grid[r][c] = 2;
                        queue.push_back((r, c, minute + 1));
                    }
                }
            }
        }
        if grid.concat().contains(&1) { -1 } else { latest }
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
