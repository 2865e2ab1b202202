//! Try every three positions. Time O(n^3), memory O(answer).

use std::collections::BTreeSet;

pub struct Solution;

impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort();
        let mut triples = BTreeSet::new();
        for k in 0..nums.len() {
            for j in 0..k {
                for i in 0..j {
                    if nums[i] + nums[j] + nums[k] == 0 {
                        triples.insert(vec![nums[i], nums[j], nums[k]]);
                    }
                }
            }
        }
        triples.into_iter().collect()
    }
}
