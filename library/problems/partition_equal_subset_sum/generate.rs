//! Multiples of one step, and up to two other numbers. Even a long list of these often has an even
//! total but no equal halves.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<usize> {
    let (len, step) = (choices.len(1..=200), choices.pick(&[1, 2, 2, 4, 10, 50, 100]));
    let mut nums = choices.vec(len, |choices| step * (1 + choices.index(100 / step)));
    for _ in 0..choices.index(3) {
        nums[choices.index(len)] = 1 + choices.index(100);
    }
    nums
}
