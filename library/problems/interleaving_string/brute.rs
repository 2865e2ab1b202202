//! Try both strings for each letter, remembering nothing. Time O(2^(m + n)), memory O(m + n).

pub struct Solution;

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        s1.len() + s2.len() == s3.len() && weaves(&s1, &s2, &s3)
    }
}

fn weaves(a: &str, b: &str, whole: &str) -> bool {
    let Some((letter, rest)) = whole.split_at_checked(1) else { return true };
    a.strip_prefix(letter).is_some_and(|a| weaves(a, b, rest))
        || b.strip_prefix(letter).is_some_and(|b| weaves(a, b, rest))
}
