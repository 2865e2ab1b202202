//! `k` is the sum of some run, as far as its bounds allow, since a random one seldom is.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<i32>, i32) {
    let len = choices.len(1..=20_000);
    let nums = choices.vec(len, |choices| choices.int(-1000..=1000));
    let start = choices.index(len);
    let sum: i32 = nums[start..=start + choices.index(len - start)].iter().sum();
    (nums, sum.clamp(-10_000_000, 10_000_000))
}
