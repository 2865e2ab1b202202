//! Always steps to the smaller number, whatever lies beyond it. Time O(m + n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (mut row, mut column, mut sum) = (0, 0, grid[0][0]);
        loop {
            let steps = [(row + 1, column), (row, column + 1)].into_iter();
            let inside = steps.filter(|&(r, c)| r < grid.len() && c < grid[0].len());
            let Some(next) = inside.min_by_key(|&(r, c)| grid[r][c]) else { return sum };
            (row, column) = next;
            sum += grid[row][column];
        }
    }
}
