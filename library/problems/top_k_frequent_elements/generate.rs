//! Random numbers, and a k at which their counts drop.

use std::cmp::Reverse;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<i32>, usize) {
    let len = choices.len(1..=100_000);
    let nums = choices.vec(len, |choices| choices.int(-10_000..=10_000));
    let mut sorted = nums.clone();
    sorted.sort();
    let mut counts: Vec<usize> = sorted.chunk_by(|a, b| a == b).map(<[i32]>::len).collect();
    counts.sort_by_key(|&count| Reverse(count));
    let drops: Vec<usize> =
        (1..=counts.len()).filter(|&k| counts.get(k) != Some(&counts[k - 1])).collect();
    (nums, choices.pick(&drops))
}
