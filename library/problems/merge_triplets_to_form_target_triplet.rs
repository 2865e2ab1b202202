//! A merge never lowers a number, so a triplet that is above the target anywhere is useless. The
//! others do no harm, so merge them all.
//!
//! Technique: greedy. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let mut merged = [0; 3];
        for triplet in triplets {
            if triplet.iter().zip(&target).all(|(number, most)| number <= most) {
                merged = [0, 1, 2].map(|at| merged[at].max(triplet[at]));
            }
        }
        target == merged
    }
}
