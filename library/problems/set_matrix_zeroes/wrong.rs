//! Clears as it goes, and then takes its own zeros for the original ones. Time O(mn (m + n)),
//! memory O(1).

pub struct Solution;

impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        for row in 0..matrix.len() {
            for column in 0..matrix[0].len() {
                if matrix[row][column] == 0 {
                    matrix[row].fill(0);
                    matrix.iter_mut().for_each(|cells| cells[column] = 0);
                }
            }
        }
    }
}
