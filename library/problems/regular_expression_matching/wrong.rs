//! Lets each star take as many letters as it can, and never gives one back. Time O(m + n), memory
//! O(1).

pub struct Solution;

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let (mut text, mut pattern) = (s.bytes().peekable(), p.bytes().peekable());
        while let Some(symbol) = pattern.next() {
            let fits = |&letter: &u8| symbol == letter || symbol == b'.';
            if pattern.next_if_eq(&b'*').is_some() {
                while text.next_if(fits).is_some() {}
            } else if text.next_if(fits).is_none() {
                return false;
            }
        }
        text.next().is_none()
    }
}
