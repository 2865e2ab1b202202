//! Read row by row, the matrix is one sorted list. Dividing a position of that list by the width
//! gives its row, and the remainder is its column.
//!
//! Technique: binary search. Time O(log(mn)), memory O(1).

use std::cmp::Ordering;

pub struct Solution;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let width = matrix[0].len();
        let (mut low, mut high) = (0, matrix.len() * width);
        while low < high {
            let middle = low + (high - low) / 2;
            match matrix[middle / width][middle % width].cmp(&target) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return true,
                Ordering::Greater => high = middle,
            }
        }
        false
    }
}
