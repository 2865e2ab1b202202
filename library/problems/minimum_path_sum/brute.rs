//! Add up every path. Time exponential, memory O(m + n).

pub struct Solution;

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        least_from(&grid, 0, 0)
    }
}

fn least_from(grid: &[Vec<i32>], row: usize, column: usize) -> i32 {
    let down = (row + 1 < grid.len()).then(|| least_from(grid, row + 1, column));
    let right = (column + 1 < grid[0].len()).then(|| least_from(grid, row, column + 1));
    grid[row][column] + down.into_iter().chain(right).min().unwrap_or(0)
}
