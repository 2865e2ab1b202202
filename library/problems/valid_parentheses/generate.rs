//! Brackets that match, and half the time two neighbours swapped.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> String {
    let (mut text, mut owed) = (Vec::new(), Vec::new());
    for _ in 0..choices.len(1..=5000) {
        let (open, close) = choices.pick(&[('(', ')'), ('[', ']'), ('{', '}')]);
        text.push(open);
        owed.push(close);
        while !owed.is_empty() && choices.flag() {
            text.extend(owed.pop());
        }
    }
    text.extend(owed.iter().rev());
    if choices.flag() {
        let at = choices.index(text.len() - 1);
        text.swap(at, at + 1);
    }
    text.into_iter().collect()
}
