//! An increasing list, turned at a random place, and a target in it or beside one of its numbers.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<i32>, i32) {
    let len = choices.len(1..=5000);
    let mut number = choices.int(-5000..=-5000 + 2 * (5000 - len as i32)) - 1;
    let mut nums = choices.vec(len, |choices| {
        number += choices.int(1..=2);
        number
    });
    nums.rotate_left(choices.index(len));
    let target = choices.pick(&nums) + choices.pick(&[0, 0, 1, -1]);
    (nums, target)
}
