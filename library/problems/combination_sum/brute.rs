//! For each sum in turn, add any candidate to any way of making the rest, and drop the repeats.
//! Time and memory O(ways of making any sum up to the target * candidates).

use std::collections::BTreeSet;

pub struct Solution;

impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut ways = vec![BTreeSet::from([Vec::new()])];
        for sum in 1..=target {
            let mut here = BTreeSet::new();
            for &last in candidates.iter().filter(|&&candidate| candidate <= sum) {
                for rest in &ways[(sum - last) as usize] {
                    let mut way = [&rest[..], &[last]].concat();
                    way.sort();
                    here.insert(way);
                }
            }
            ways.push(here);
        }
        ways.remove(target as usize).into_iter().collect()
    }
}
