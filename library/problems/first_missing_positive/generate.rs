//! A shuffle of 1 to n, in which a few numbers give way to repeats or to any others. A random list
//! would nearly always lack 1.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<i32> {
    let len = choices.len(1..=100_000);
    let mut nums = Vec::from_iter(1..=len as i32);
    for at in 0..len {
        nums.swap(at, choices.index(at + 1));
    }
    for _ in 0..choices.index(4) {
        let options = [nums[choices.index(len)], len as i32 + 1, choices.int(i32::MIN..=i32::MAX)];
        nums[choices.index(len)] = choices.pick(&options);
    }
    nums
}
