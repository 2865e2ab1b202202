//! The numbers 1 to n, in order or shuffled, with more copies of one added or put over others.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<i32> {
    let n = choices.len(1..=100_000);
    let repeated = choices.int(1..=n as i32);
    let mut nums: Vec<i32> = (1..=n as i32).chain([repeated]).collect();
    for _ in 0..choices.pick(&[0, 0, 1, 2, n / 2, 3 * n]) {
        nums[choices.index(n)] = repeated;
    }
    match choices.index(4) {
        0 => {}
        1 => nums.reverse(),
        _ => (1..=n).for_each(|at| nums.swap(at, choices.index(at + 1))),
    }
    nums
}
