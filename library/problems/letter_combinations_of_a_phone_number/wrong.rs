//! Works the letters out as if every key had three. Time and memory O(n * 3^n).

pub struct Solution;

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut words = vec![String::new()];
        for digit in digits.bytes() {
            let mut longer = Vec::new();
            for letter in ('a'..='z').skip(3 * usize::from(digit - b'2')).take(3) {
                longer.extend(words.iter().map(|word| format!("{word}{letter}")));
            }
            words = longer;
        }
        words
    }
}
