//! Points anywhere, or far out at nearly one distance, and a k at which the distance grows.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<Vec<i32>>, usize) {
    let (len, are_close) = (choices.len(1..=10_000), choices.index(4) == 3);
    let points = choices.vec(len, |choices| {
        if are_close {
            vec![choices.pick(&[10_000, -10_000]), choices.int(-9..=9)]
        } else {
            vec![choices.int(-10_000..=10_000), choices.int(-10_000..=10_000)]
        }
    });
    let mut squares: Vec<i32> = points.iter().map(|at| at[0].pow(2) + at[1].pow(2)).collect();
    squares.sort_unstable();
    let steps: Vec<usize> = (1..=len).filter(|&k| squares.get(k) != squares.get(k - 1)).collect();
    (points, choices.pick(&steps))
}
