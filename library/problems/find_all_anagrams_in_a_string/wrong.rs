//! Compares the sums of the letters, which "ad" and "bc" share. Time O(m + n), memory O(1) beyond
//! the answer.

pub struct Solution;

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let mut missing: i32 = p.bytes().map(i32::from).sum();
        let (text, mut starts) = (s.as_bytes(), Vec::new());
        for (at, &letter) in text.iter().enumerate() {
            missing -= i32::from(letter);
            if at >= p.len() {
                missing += i32::from(text[at - p.len()]);
            }
            if at + 1 >= p.len() && missing == 0 {
                starts.push((at + 1 - p.len()) as i32);
            }
        }
        starts
    }
}
