//! A text made of the words, which may end in a letter that none has.

use std::collections::BTreeSet;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (String, Vec<String>) {
    let count = choices.len(1..=12);
    let words = choices.vec(count, |choices| {
        let len = 1 + choices.index(4);
        String::from_iter(choices.vec(len, |choices| choices.pick(&['a', 'a', 'a', 'b'])))
    });
    let pieces = choices.len(1..=74);
    let text = choices.vec(pieces, |choices| choices.pick(&words)).concat()
        + choices.pick(&["", "b", "c"]);
    (text, BTreeSet::from_iter(words).into_iter().collect())
}
