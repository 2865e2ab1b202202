//! Count the letters of every window afresh. Time O(mn), memory O(1).

pub struct Solution;

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let wanted = counts(s1.as_bytes());
        s2.as_bytes().windows(s1.len()).any(|window| counts(window) == wanted)
    }
}

fn counts(letters: &[u8]) -> [u32; 26] {
    let mut counts = [0; 26];
    for letter in letters {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}
