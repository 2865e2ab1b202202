//! Try every merge of up to three triplets, which is one for each position. Time O(n^3), memory
//! O(1).

pub struct Solution;

impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let makes_target = |a: &[i32], b: &[i32], c: &[i32]| {
            (0..3).all(|at| a[at].max(b[at]).max(c[at]) == target[at])
        };
        triplets
            .iter()
            .any(|a| triplets.iter().any(|b| triplets.iter().any(|c| makes_target(a, b, c))))
    }
}
