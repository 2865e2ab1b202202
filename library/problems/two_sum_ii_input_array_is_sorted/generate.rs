//! One pair is planted, and any number that would make a second is changed.

use std::collections::HashSet;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<i32>, i32) {
    let target = choices.int(-1000..=1000);
    let first = choices.int(target.max(0) - 1000..=target.min(0) + 1000);
    let pair = [first, target - first];
    let (mut seen, len) = (HashSet::from(pair), choices.len(0..=29_998));
    let mut numbers = choices.vec(len, |choices| {
        let mut number = choices.int(-1000..=1000);
        while seen.contains(&(target - number)) {
            number = if number == 1000 { -1000 } else { number + 1 };
        }
        seen.insert(number);
        number
    });
    numbers.extend(pair);
    numbers.sort_unstable();
    (numbers, target)
}
