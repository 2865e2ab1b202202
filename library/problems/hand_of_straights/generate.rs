//! Shuffled groups, which often overlap. Sometimes one card changes, or two trade a unit.

use crate::choices::Choices;

const MOST: usize = 1_000_000_000;

pub fn generate(choices: &mut Choices) -> (Vec<usize>, usize) {
    let len = choices.len(1..=10_000);
    let size = 1 + choices.index(len);
    let size = choices.pick(&[2, 3, 4, len.isqrt(), size]).min(len);
    let spread = choices.pick(&[2, size + 1, len, MOST - size]);
    let least = choices.pick(&[0, MOST + 2 - size - spread]);
    let firsts = choices.vec(len / size, |choices| least + choices.index(spread));
    let mut hand = Vec::from_iter(firsts.into_iter().flat_map(|first| first..first + size));
    for at in 0..hand.len() {
        hand.swap(at, choices.index(at + 1));
    }
    let (changes, last) = (choices.index(4), hand.len() - 1);
    if changes & 1 != 0 {
        hand[0] = MOST.min(hand[0] + 1);
    }
    if changes & 2 != 0 {
        hand[last] = hand[last].saturating_sub(1);
    }
    (hand, size)
}
