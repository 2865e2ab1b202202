//! Go step by step, and always do the letter with the most tasks left among those that are ready.
//! Time O(tasks * (n + 1)), memory O(1).

use std::collections::BTreeMap;

pub struct Solution;

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = BTreeMap::new();
        for task in tasks {
            *counts.entry(task).or_insert(0) += 1;
        }
        // Each letter has its tasks left, and the step at which it is ready.
        let mut letters: Vec<(i32, i32)> = counts.into_values().map(|left| (left, 0)).collect();
        let mut step = 0;
        while !letters.is_empty() {
            if let Some(letter) = letters.iter_mut().filter(|letter| letter.1 <= step).max() {
                *letter = (letter.0 - 1, step + n + 1);
                letters.retain(|&(left, _)| left > 0);
            }
            step += 1;
        }
        step
    }
}
