//! A pattern and a text that it matches, which is often spoilt by one edit.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (String, String) {
    let letters = choices.pick(&["ab", "a", "abc", "abcdefghijklmnopqrstuvwxyz"]).as_bytes();
    let letter = |choices: &mut Choices| char::from(choices.pick(letters));
    let (len, stars_in_four) = (choices.len(1..=20), 1 + choices.index(4));
    let (mut text, mut pattern) = (Vec::new(), String::new());
    while pattern.len() < len {
        let symbol = if choices.index(4) == 3 { '.' } else { letter(choices) };
        pattern.push(symbol);
        let mut copies = 1;
        if pattern.len() < len && choices.index(4) < stars_in_four {
            pattern.push('*');
            copies = choices.index(5);
        }
        for _ in 0..copies.min(20 - text.len()) {
            text.push(if symbol == '.' { letter(choices) } else { symbol });
        }
    }
    if text.is_empty() {
        text.push(letter(choices));
    }
    let at = choices.index(text.len());
    match choices.index(5) {
        2 => text[at] = choices.pick(&['a', 'b', 'z']),
        3 if text.len() < 20 => text.insert(at, letter(choices)),
        4 if text.len() > 1 => _ = text.remove(at),
        _ => {}
    }
    (String::from_iter(text), pattern)
}
