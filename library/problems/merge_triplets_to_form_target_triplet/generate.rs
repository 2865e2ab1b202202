//! Triplets below the target or above it somewhere. A few are then given one of its numbers, so
//! that the answer depends on those.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<Vec<usize>>, Vec<usize>) {
    let (len, most) = (choices.len(1..=100_000), choices.pick(&[3, 8, 999]));
    let target = choices.vec(3, |choices| 2 + choices.index(most));
    let mut triplets = choices.vec(len, |choices| {
        let mut triplet = Vec::from_iter(target.iter().map(|most| 1 + choices.index(most - 1)));
        if choices.index(4) == 3 {
            let at = choices.index(3);
            triplet[at] = 1000.min(target[at] + 1);
        }
        triplet
    });
    for at in (0..3).cycle().take(2 + choices.index(5)) {
        triplets[choices.index(len)][at] = target[at];
    }
    (triplets, target)
}
