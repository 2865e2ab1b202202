//! Looks for each number of the target, even in a triplet that is too large elsewhere. Time O(n),
//! memory O(1).

pub struct Solution;

impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        (0..3).all(|at| triplets.iter().any(|triplet| triplet[at] == target[at]))
    }
}
