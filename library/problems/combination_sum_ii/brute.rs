//! Keep the set of ways for each sum, and let each candidate in turn join any of them. Time O(n w
//! target log w), memory O(w target), for w different ways of making any sum up to the target.

use std::collections::BTreeSet;

pub struct Solution;

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort();
        let mut ways = vec![BTreeSet::new(); target as usize + 1];
        ways[0].insert(Vec::new());
        for last in candidates {
            // Going down keeps a candidate from joining a way that already has it.
            for sum in (last..=target).rev() {
                let rests = ways[(sum - last) as usize].iter();
                let longer: Vec<_> = rests.map(|rest| [&rest[..], &[last]].concat()).collect();
                ways[sum as usize].extend(longer);
            }
        }
        ways.remove(target as usize).into_iter().collect()
    }
}
