//! A tree with small values, so that many paths make the target. It may instead have values near a
//! fifth of 2^32, so that five in a row wrap round to a small sum in 32 bits.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<Option<i32>>, i32) {
    let mut left = choices.len(1..=1000);
    let base = choices.pick(&[0, 0, 0, 858_993_459, -858_993_459]);
    let scale = if base == 0 { choices.pick(&[1, 250]) } else { 1 };
    let (mut slots, mut open) = (Vec::new(), 1);
    while left > 0 {
        if open > 1 && choices.index(5) < 2 {
            slots.push(None);
            open -= 1;
        } else {
            slots.push(Some(base + scale * choices.int(-2..=2)));
            (open, left) = (open + 1, left - 1);
        }
    }
    (slots, scale * choices.int(-4..=4))
}
