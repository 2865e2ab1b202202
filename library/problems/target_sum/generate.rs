//! A target that some choice of signs gives.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<i32>, i32) {
    let len = choices.len(1..=20);
    let most = choices.pick(&[2, 9, 1000 / len as i32]);
    let nums = choices.vec(len, |choices| choices.int(0..=most));
    let target = nums.iter().map(|num| num * choices.pick(&[1, -1])).sum();
    (nums, target)
}
