//! Mostly ones and twos, which have the most readings.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> String {
    let len = choices.len(1..=44);
    let digits = choices.pick(&["12", "12", "1212067"]);
    choices.vec(len, |choices| char::from(choices.pick(digits.as_bytes()))).into_iter().collect()
}
