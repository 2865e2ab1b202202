//! Few letters, so that words are found. Or a board of one letter, and words that fail only late.

use std::collections::BTreeSet;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<Vec<char>>, Vec<String>) {
    let (rows, columns, count) = (choices.len(1..=12), choices.len(1..=12), choices.len(1..=3000));
    let is_hard = choices.flag();
    let board = choices.vec(rows, |choices| {
        choices.string(columns, if is_hard { "a" } else { "abc" }).chars().collect()
    });
    let words = choices.vec(count, |choices| match is_hard {
        true => format!(
            "aaaaaaa{}",
            String::from_iter(choices.vec(3, |choices| char::from(b'a' + choices.index(26) as u8)))
        ),
        false => {
            let len = 1 + choices.index(7);
            choices.string(len, "abc")
        }
    });
    (board, BTreeSet::from_iter(words).into_iter().collect())
}
