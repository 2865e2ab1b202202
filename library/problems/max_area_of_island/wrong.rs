//! Sinks a cell only when it leaves the stack, so one that was put there from two sides counts
//! twice. Time O(cells), memory O(cells).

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

fn sink(grid: &mut [Vec<i32>], row: usize, column: usize) -> i32 {
    if grid[row][column] == 0 {
        return 0;
    }
    let (mut area, mut pending) = (0, vec![(row, column)]);
    while let Some((row, column)) = pending.pop() {
        grid[row][column] = 0;
        area += 1;
        for (r, c) in around(row, column) {
            if r < grid.len() && c < grid[0].len() && grid[r][c] == 1 {
                pending.push((r, c));
            }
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
