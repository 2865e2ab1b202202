//! Take the top row, turn the rest to the left, and repeat. Time O(mn min(m, n)), memory O(mn).

pub struct Solution;

impl Solution {
    pub fn spiral_order(mut matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let mut spiral = Vec::new();
        while !matrix.is_empty() {
            let top = matrix.remove(0);
            matrix = (0..top.len())
                .rev()
                .map(|column| matrix.iter().map(|row| row[column]).collect())
                .collect();
            spiral.extend(top);
        }
        spiral
    }
}
