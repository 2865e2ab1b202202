//! An increasing list, turned at a random place.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<i32> {
    let len = choices.len(1..=5000);
    let mut number = choices.int(-5000..=-5000 + 2 * (5000 - len as i32)) - 1;
    let mut nums = choices.vec(len, |choices| {
        number += choices.int(1..=2);
        number
    });
    nums.rotate_left(choices.index(len));
    nums
}
