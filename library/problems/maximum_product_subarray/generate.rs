//! Random numbers, with a zero wherever the product would grow too large.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<i32> {
    let (len, mut product) = (choices.len(1..=20_000), 1i32);
    choices.vec(len, |choices| {
        let number = Some(choices.int(-10..=10))
            .filter(|number| product.checked_mul(number.abs()).is_some())
            .unwrap_or(0);
        product = (product * number.abs()).max(1);
        number
    })
}
