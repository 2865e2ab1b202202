//! Try every rearrangement of `s1`. Time O(m! * n), memory O(m).

pub struct Solution;

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        has_arrangement(&mut s1.into_bytes(), 0, s2.as_bytes())
    }
}

fn has_arrangement(letters: &mut [u8], placed: usize, text: &[u8]) -> bool {
    if placed == letters.len() {
        return text.windows(placed).any(|window| window == letters);
    }
    (placed..letters.len()).any(|next| {
        letters.swap(placed, next);
        let is_found = has_arrangement(letters, placed + 1, text);
        letters.swap(placed, next);
        is_found
    })
}
