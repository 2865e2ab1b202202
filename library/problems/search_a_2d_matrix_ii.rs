//! The top right number is the greatest of its row and the least of its column. Unless it is the
//! target, it rules out one of those two lines.
//!
//! Technique: staircase search. Time O(m + n), memory O(1).

use std::cmp::Ordering;

pub struct Solution;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let (mut top, mut width) = (0, matrix[0].len());
        while top < matrix.len() && width > 0 {
            match matrix[top][width - 1].cmp(&target) {
                Ordering::Less => top += 1,
                Ordering::Equal => return true,
                Ordering::Greater => width -= 1,
            }
        }
        false
    }
}
