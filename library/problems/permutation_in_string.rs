//! A rearrangement has the same letter counts. Slide a window as long as `s1` over `s2`, where each
//! step counts one letter in and one out.
//!
//! Technique: sliding window. Time O(m + n), memory O(1) for 26 letters.

pub struct Solution;

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let slot = |letter: u8| usize::from(letter - b'a');
        let mut missing = [0; 26];
        for letter in s1.bytes() {
            missing[slot(letter)] += 1;
        }
        let text = s2.as_bytes();
        for (at, &letter) in text.iter().enumerate() {
            missing[slot(letter)] -= 1;
            if at >= s1.len() {
                missing[slot(text[at - s1.len()])] += 1;
            }
            if missing == [0; 26] {
                return true;
            }
        }
        false
    }
}
