//! Walks all four sides of every ring, even of one that is a single row or column. Time O(mn),
//! memory O(1).

pub struct Solution;

impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (rows, columns, mut spiral) = (matrix.len(), matrix[0].len(), Vec::new());
        for ring in 0..rows.min(columns).div_ceil(2) {
            let (bottom, right) = (rows - 1 - ring, columns - 1 - ring);
            spiral.extend((ring..=right).map(|column| matrix[ring][column]));
            spiral.extend((ring + 1..=bottom).map(|row| matrix[row][right]));
            spiral.extend((ring..right).rev().map(|column| matrix[bottom][column]));
            spiral.extend((ring + 1..bottom).rev().map(|row| matrix[row][ring]));
        }
        spiral
    }
}
