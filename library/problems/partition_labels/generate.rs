//! Letters from a window that slides along a shuffled alphabet, so that a long string has many
//! pieces too.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> String {
    let mut letters = Vec::from_iter('a'..='z');
    for at in 0..26 {
        letters.swap(at, choices.index(at + 1));
    }
    let (len, width) = (choices.len(1..=500), 1 + choices.index(4));
    let mut first = 0;
    String::from_iter(choices.vec(len, |choices| {
        if choices.index(2 + len / 16) == 1 {
            first = (first + 1 + choices.index(width)).min(26 - width);
        }
        letters[first + choices.index(width)]
    }))
}
