//! Coins small enough to be used.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<usize>, usize) {
    let (amount, count) = (choices.len(0..=10_000), choices.len(1..=12));
    (choices.vec(count, |choices| 1 + choices.index(amount.clamp(1, 400))), amount)
}
