//! Mostly short jumps and many zeros, but never a zero that no jump clears.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<usize> {
    let (len, most) = (choices.len(1..=10_000), choices.pick(&[2, 3, 5, 30, 1000]));
    let mut nums =
        choices.vec(len, |choices| if choices.index(4) == 0 { 0 } else { 1 + choices.index(most) });
    let mut reach = 0;
    for (at, length) in nums[..len - 1].iter_mut().enumerate() {
        if reach == at {
            *length = (*length).max(1);
        }
        reach = reach.max(at + *length);
    }
    nums
}
