//! Compares before each slide and not after, so it never looks at the last window. Time O(m + n),
//! memory O(1).

pub struct Solution;

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let (len, text) = (s1.len(), s2.as_bytes());
        if len > text.len() {
            return false;
        }
        let (wanted, mut window) = (counts(s1.as_bytes()), counts(&text[..len]));
        for (leaving, entering) in text.iter().zip(&text[len..]) {
            if window == wanted {
                return true;
            }
            window[usize::from(entering - b'a')] += 1;
            window[usize::from(leaving - b'a')] -= 1;
        }
        false
    }
}

fn counts(letters: &[u8]) -> [u32; 26] {
    let mut counts = [0; 26];
    for letter in letters {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}
