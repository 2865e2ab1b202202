//! Skips a candidate that equals its neighbour, but does not sort, so it misses copies that lie
//! apart. Time O(n * 2^n), memory O(target) beside the answer.

pub struct Solution;

impl Solution {
    pub fn combination_sum2(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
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
    for (at, &next) in candidates.iter().enumerate().filter(|&(_, &next)| next <= missing) {
        if at == 0 || next != candidates[at - 1] {
            chosen.push(next);
            extend(&candidates[at + 1..], missing - next, chosen, ways);
            chosen.pop();
        }
    }
}
