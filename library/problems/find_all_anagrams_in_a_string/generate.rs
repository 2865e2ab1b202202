//! A text made of shuffles of the word, some with one letter changed or with a letter after them.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (String, String) {
    let alphabet = choices.pick(&["ab", "abcz", "abcdefghijklmnopqrstuvwxyz"]);
    let total = choices.len(1..=30_000);
    let len = (1 + choices.index(total)).div_ceil(choices.pick(&[1, 2, 4, 100]));
    let (mut s, p) = (String::new(), choices.string(len, alphabet));
    while s.len() < total {
        let mut copy: Vec<char> = p.chars().collect();
        for at in 0..len {
            copy.swap(at, choices.index(at + 1));
        }
        if choices.flag() {
            copy[choices.index(len)] = choices.pick(&['a', 'b', 'z']);
        }
        s.extend(copy);
        let gap = choices.index(2);
        s += &choices.string(gap, alphabet);
    }
    s.truncate(total);
    (s, p)
}
