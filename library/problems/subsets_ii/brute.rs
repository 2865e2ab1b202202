//! Take every choice of positions, sort its numbers, and let a set drop the repeats. Time O(n^2 *
//! 2^n), memory O(n * 2^n).

use std::collections::BTreeSet;

pub struct Solution;

impl Solution {
    pub fn subsets_with_dup(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut subsets = BTreeSet::new();
        for mask in 0..1 << nums.len() {
            let chosen = (0..nums.len()).filter(|at| mask >> at & 1 == 1);
            let mut subset: Vec<i32> = chosen.map(|at| nums[at]).collect();
            subset.sort();
            subsets.insert(subset);
        }
        subsets.into_iter().collect()
    }
}
