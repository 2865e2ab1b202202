//! A text that hides a shuffle of the word, half the time with one letter changed.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (String, String) {
    let alphabet = choices.pick(&["ab", "abcz", "abcdefghijklmnopqrstuvwxyz"]);
    let total = choices.len(1..=10_000);
    let len = 1 + choices.index(total);
    let s1 = choices.string(len, alphabet);
    let mut copy: Vec<char> = s1.chars().collect();
    for at in 0..len {
        copy.swap(at, choices.index(at + 1));
    }
    if choices.flag() {
        copy[choices.index(len)] = choices.pick(&['a', 'b', 'z']);
    }
    let mut s2 = choices.string(total - len, alphabet);
    s2.insert_str(choices.index(total - len + 1), &String::from_iter(copy));
    (s1, s2)
}
