//! Ones and minus ones, a few larger numbers, and up to two zeros.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<i32> {
    let len = choices.len(2..=100_000);
    let mut nums = choices.vec(len, |choices| choices.pick(&[1, -1]));
    for _ in 0..6 {
        nums[choices.index(len)] = choices.pick(&[1, 2, -3, 7, 30, -30]);
    }
    for _ in 0..choices.index(3) {
        nums[choices.index(len)] = 0;
    }
    nums
}
