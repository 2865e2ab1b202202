//! A path enters a cell from above or from the left, so the least sum there comes from the lesser
//! of those two. One row of sums is enough, since each is replaced just after its last use.
//!
//! Technique: dynamic programming. Time O(mn), memory O(n).

pub struct Solution;

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        // Only the first cell can be entered from outside the grid.
        let mut sums = vec![i32::MAX; grid[0].len()];
        sums[0] = 0;
        for row in &grid {
            let mut left = i32::MAX;
            for (sum, cell) in sums.iter_mut().zip(row) {
                *sum = cell + left.min(*sum);
                left = *sum;
            }
        }
        sums[sums.len() - 1]
    }
}
