//! Starts again from the first candidate at each step, so each way comes in every order. Time and
//! memory exponential in the target.

pub struct Solution;

impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        if target == 0 {
            return vec![Vec::new()];
        }
        let mut ways = Vec::new();
        for &last in candidates.iter().filter(|&&candidate| candidate <= target) {
            ways.extend(
                Self::combination_sum(candidates.clone(), target - last)
                    .into_iter()
                    .map(|rest| [rest, vec![last]].concat()),
            );
        }
        ways
    }
}
