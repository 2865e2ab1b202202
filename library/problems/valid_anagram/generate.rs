//! A word and a shuffle of it, half the time with one letter changed.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (String, String) {
    let len = choices.len(1..=50_000);
    let s = choices.string(len, "abcxyz");
    let mut t: Vec<char> = s.chars().collect();
    for at in 0..len {
        t.swap(at, choices.index(at + 1));
    }
    if choices.flag() {
        t[choices.index(len)] = choices.pick(&['a', 'b', 'z']);
    }
    (s, t.into_iter().collect())
}
