//! Read from a copy. Time O(mn (m + n)), memory O(mn).

pub struct Solution;

impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let original = matrix.clone();
        for (row, cells) in matrix.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                if original[row].contains(&0) || original.iter().any(|cells| cells[column] == 0) {
                    *cell = 0;
                }
            }
        }
    }
}
