//! Coins small enough to be used.

use std::collections::HashSet;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<usize>, usize) {
    let (amount, count) = (choices.len(0..=10_000), choices.len(1..=12));
    let coins = choices.vec(count, |choices| 1 + choices.index(amount.clamp(1, 400)));
    let mut seen = HashSet::new();
    (coins.into_iter().filter(|&coin| seen.insert(coin)).collect(), amount)
}
