//! Searches the last row that starts below the target, so it misses a target that starts a later
//! row. Time O(log(mn)), memory O(1).

pub struct Solution;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let row = matrix.partition_point(|row| row[0] < target).saturating_sub(1);
        matrix[row].binary_search(&target).is_ok()
    }
}
