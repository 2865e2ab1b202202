//! Try every position for each letter of `t`, remembering nothing. Time O(2^m), memory O(n).

pub struct Solution;

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        ways(s.as_bytes(), t.as_bytes())
    }
}

fn ways(text: &[u8], word: &[u8]) -> i32 {
    let Some((&first, rest)) = word.split_first() else { return 1 };
    (0..text.len()).filter(|&at| text[at] == first).map(|at| ways(&text[at + 1..], rest)).sum()
}
