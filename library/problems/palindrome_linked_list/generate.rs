//! A palindrome, in which one digit may be changed, or two neighbours swapped.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<i32> {
    let len = choices.len(1..=100_000);
    // The longest lists must come in an odd length too.
    let len = len - usize::from(len > 1 && choices.flag());
    let mut digits = choices.vec(len.div_ceil(2), |choices| choices.int(0..=9));
    digits.extend_from_within(..len / 2);
    digits[len.div_ceil(2)..].reverse();
    let anywhere = choices.index(len);
    let at = choices.pick(&[anywhere, anywhere, 0, len / 2]);
    match choices.index(4) {
        2 => digits[at] = (digits[at] + choices.int(1..=9)) % 10,
        3 => digits.swap(at, (at + 1) % len),
        _ => {}
    }
    digits
}
