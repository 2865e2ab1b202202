//! Try each letter of the first digit, and spell the other digits after it.
//!
//! Technique: backtracking. Time O(n * 4^n), memory O(n) beside the answer.

const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

pub struct Solution;

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut words = Vec::new();
        spell(digits.as_bytes(), &mut String::new(), &mut words);
        words
    }
}

fn spell(digits: &[u8], word: &mut String, words: &mut Vec<String>) {
    let Some((first, others)) = digits.split_first() else { return words.push(word.clone()) };
    for letter in KEYS[usize::from(first - b'2')].chars() {
        word.push(letter);
        spell(others, word, words);
        word.pop();
    }
}
