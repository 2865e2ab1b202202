//! Try each time in turn, with a fresh flood fill. Time O(n^4), memory O(n^2).

pub struct Solution;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let can_cross = |&time: &i32| {
            let (mut seen, mut pending) = (vec![vec![false; n]; n], vec![(0, 0)]);
            while let Some((r, c)) = pending.pop() {
                if r < n && c < n && !seen[r][c] && grid[r][c] <= time {
                    seen[r][c] = true;
                    pending.extend(around(r, c));
                }
            }
            seen[n - 1][n - 1]
        };
        (0..(n * n) as i32).find(can_cross).expect("every cell is under water in the end")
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
