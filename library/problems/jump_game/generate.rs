//! Short jumps, and sometimes a wall near the end that none of them clears.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<usize> {
    let (len, least) = (choices.len(1..=10_000), choices.index(2));
    let mut nums = choices.vec(len, |choices| least + choices.index(4));
    if choices.flag() {
        (0..len - 1).for_each(|at| nums[at] = nums[at].min(len - 2 - at));
    }
    nums
}
