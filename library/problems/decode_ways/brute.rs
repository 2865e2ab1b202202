//! Try both lengths for each letter, remembering nothing. Time O(1.62^n), memory O(n^2).

pub struct Solution;

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        if s.is_empty() {
            return 1;
        }
        let is_letter = |len: &usize| {
            !s.starts_with('0') && s.get(..*len).is_some_and(|code| code.len() == 1 || code <= "26")
        };
        (1..=2).filter(is_letter).map(|len| Self::num_decodings(s[len..].to_owned())).sum()
    }
}
