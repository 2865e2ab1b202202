//! Clean the text, and compare it with its reverse. Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let clean: String = s.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
        clean == clean.chars().rev().collect::<String>()
    }
}
