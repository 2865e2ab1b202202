//! Build each way in sorted order. Of equal candidates that are left, only the first may come next,
//! so no way is built twice. The first candidate that is too large ends the search.
//!
//! Technique: sorting and backtracking. Time O(n log n + w (n + target)), memory O(target) beside
//! the answer, for n candidates and w different ways of making any sum up to the target.

pub struct Solution;

impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut ways = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut ways);
        ways
    }
}

fn extend(candidates: &[i32], missing: i32, chosen: &mut Vec<i32>, ways: &mut Vec<Vec<i32>>) {
    if missing == 0 {
        ways.push(chosen.clone());
        return;
    }
    for (at, &next) in candidates.iter().enumerate().take_while(|&(_, &next)| next <= missing) {
        if at == 0 || next != candidates[at - 1] {
            chosen.push(next);
            extend(&candidates[at + 1..], missing - next, chosen, ways);
            chosen.pop();
        }
    }
}
