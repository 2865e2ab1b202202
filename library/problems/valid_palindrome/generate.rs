//! A palindrome with marks and capitals in one half, and sometimes one more character.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> String {
    let len = choices.len(1..=99_999);
    let half = choices.string(len, "abpz019 ,_`");
    let mut text: String = half.chars().rev().filter(|c| c.is_ascii_alphanumeric()).collect();
    text = half + &text.to_uppercase();
    if choices.flag() {
        text.insert(choices.index(text.len()), choices.pick(&['a', '0', 'P', '.']));
    }
    text
}
