//! Try dropping either first letter, remembering nothing. Time O(2^(m + n)), memory O(m + n).

pub struct Solution;

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        longest(text1.as_bytes(), text2.as_bytes())
    }
}

fn longest(a: &[u8], b: &[u8]) -> i32 {
    match (a.first(), b.first()) {
        (Some(x), Some(y)) if x == y => 1 + longest(&a[1..], &b[1..]),
        (Some(_), Some(_)) => longest(&a[1..], b).max(longest(a, &b[1..])),
        _ => 0,
    }
}
