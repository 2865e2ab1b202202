//! Few letters, and a `t` that is short enough to be found.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (String, String) {
    let len = choices.len(1..=100_000);
    let wanted = 1 + choices.index(len.div_ceil(2));
    (choices.string(len, "abcA"), choices.string(wanted, "abcA"))
}
