//! Drops the digits too. Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let clean: Vec<char> = s.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
        clean.iter().eq(clean.iter().rev())
    }
}
