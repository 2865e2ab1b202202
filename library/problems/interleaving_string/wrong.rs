//! Takes from `s1` whenever its next letter fits. Time O(m + n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (mut a, mut b) = (s1.bytes().peekable(), s2.bytes().peekable());
        s1.len() + s2.len() == s3.len()
            && s3
                .bytes()
                .all(|letter| a.next_if_eq(&letter).or_else(|| b.next_if_eq(&letter)).is_some())
    }
}
