//! One pair is planted, and any number that would make a second is changed.

use std::collections::HashSet;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<i32>, i32) {
    const HALF: i32 = 500_000_000;
    let pair = [choices.int(-HALF..=HALF), choices.int(-HALF..=HALF)];
    let (target, len) = (pair[0] + pair[1], choices.len(0..=9998));
    let mut seen = HashSet::from(pair);
    let mut nums = choices.vec(len, |choices| {
        let mut number = choices.int(-HALF..=HALF);
        while seen.contains(&(target - number)) {
            number += 1 + choices.index(9999) as i32;
        }
        seen.insert(number);
        number
    });
    for number in pair {
        nums.insert(nums.len() - choices.index(nums.len().min(9) + 1), number);
    }
    (nums, target)
}
