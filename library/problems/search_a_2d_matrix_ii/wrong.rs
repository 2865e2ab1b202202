//! Searches only the last row that starts at or below the target, as if rows did not overlap.
//! Time O(log(mn)), memory O(1).

pub struct Solution;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let row = matrix.partition_point(|row| row[0] <= target).saturating_sub(1);
        matrix[row].binary_search(&target).is_ok()
    }
}
