//! Piles, and just enough or just too few hours for some speed. Often that speed is low and the
//! hours are near their bound, so that a still lower speed needs more than 2^31 of them.

use crate::choices::Choices;

const MOST: i64 = 1_000_000_000;

pub fn generate(choices: &mut Choices) -> (Vec<i32>, i32) {
    let count = choices.len(1..=10_000);
    let fastest = choices.pick(&[5, 1000, MOST]);
    let speed = choices.long(1..=fastest);
    let largest = (speed * (MOST / count as i64)).min(MOST);
    let least = choices.pick(&[1, largest / 4 * 3]);
    let piles = choices.vec(count, |choices| choices.long(least..=largest));
    let hours: i64 = piles.iter().map(|pile| (pile - 1) / speed + 1).sum();
    let h = (hours - choices.pick(&[0, 1])).max(count as i64);
    (piles.into_iter().map(|pile| pile as i32).collect(), h as i32)
}
