//! A number of ten digits whose reverse starts as 2^31 does, and so only just fits or only just
//! overflows.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> i32 {
    let shared = choices.index(10);
    let rest = choices.vec(9 - shared, |choices| choices.index(10));
    let mut digits = [&[2, 1, 4, 7, 4, 8, 3, 6, 4][..shared], &rest].concat();
    digits.push(1 + choices.index(2));
    let size = digits.iter().rev().fold(0, |size, &digit| size * 10 + digit as i64);
    // A first digit of 2 may be too much for `x` itself, but 1 never is.
    let x = i32::try_from(size).unwrap_or_else(|_| (size - 1_000_000_000) as i32);
    if choices.flag() { -x } else { x }
}
