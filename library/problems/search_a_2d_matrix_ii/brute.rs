//! Look at every cell. Time O(mn), memory O(1).

pub struct Solution;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        matrix.iter().any(|row| row.contains(&target))
    }
}
