//! Tries every choice of positions that fits, and leaves the repeats to a set. Time O(n * 2^n),
//! memory O(target) beside the answer.

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut ways = HashSet::new();
        extend(&candidates, target, &mut Vec::new(), &mut ways);
        ways.into_iter().collect()
    }
}

fn extend(candidates: &[i32], missing: i32, chosen: &mut Vec<i32>, ways: &mut HashSet<Vec<i32>>) {
    if missing == 0 {
        ways.insert(chosen.clone());
        return;
    }
    for (at, &next) in candidates.iter().enumerate().take_while(|&(_, &next)| next <= missing) {
        chosen.push(next);
        extend(&candidates[at + 1..], missing - next, chosen, ways);
        chosen.pop();
    }
}
