//! For each digit, go through the alphabet, and lengthen every word by each letter that is on that
//! key. Time and memory O(n * 4^n).

const KEY_OF_EACH_LETTER: &str = "22233344455566677778889999";

pub struct Solution;

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut words = vec![String::new()];
        for digit in digits.chars() {
            let mut longer = Vec::new();
            for (letter, key) in ('a'..='z').zip(KEY_OF_EACH_LETTER.chars()) {
                if key == digit {
                    longer.extend(words.iter().map(|word| format!("{word}{letter}")));
                }
            }
            words = longer;
        }
        words
    }
}
