//! An anagram has the same letter counts. Slide a window as long as `p` over `s`, where each step
//! counts one letter in and one out.
//!
//! Technique: sliding window. Time O(m + n), memory O(1) beyond the answer.

pub struct Solution;

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let slot = |letter: u8| usize::from(letter - b'a');
        let mut missing = [0; 26];
        for letter in p.bytes() {
            missing[slot(letter)] += 1;
        }
        let (text, mut starts) = (s.as_bytes(), Vec::new());
        for (at, &letter) in text.iter().enumerate() {
            missing[slot(letter)] -= 1;
            if at >= p.len() {
                missing[slot(text[at - p.len()])] += 1;
            }
            if missing == [0; 26] {
                starts.push((at + 1 - p.len()) as i32);
            }
        }
        starts
    }
}
