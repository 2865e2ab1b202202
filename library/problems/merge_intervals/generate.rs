//! Short intervals, so that they do not all become one.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Vec<usize>> {
    let count = choices.len(1..=3000);
    choices.vec(count, |choices| {
        let start = choices.index(3 * count);
        vec![start, start + choices.index(5)]
    })
}
