//! Walk every rising path from every cell. Time exponential, memory O(cells).

pub struct Solution;

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let mut pending: Vec<_> = cells.map(|cell| (cell, 1)).collect();
        let mut longest = 0;
        while let Some(((row, column), length)) = pending.pop() {
            longest = longest.max(length);
            for (r, c) in around(row, column) {
                if r < rows && c < columns && matrix[r][c] > matrix[row][column] {
                    pending.push(((r, c), length + 1));
                }
            }
        }
        longest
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
