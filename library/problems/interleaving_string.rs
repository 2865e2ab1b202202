//! Prefixes of `s1` and `s2` weave into a prefix of `s3` if one of them ends in its last letter,
//! and what is left without that letter weaves too. One row of the table is enough.
//!
//! Technique: dynamic programming on pairs of prefixes. Time O(mn), memory O(n).

pub struct Solution;

impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (a, b, whole) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        if a.len() + b.len() != whole.len() {
            return false;
        }
        let mut weaves = vec![false; b.len() + 1];
        for i in 0..=a.len() {
            for j in 0..=b.len() {
                let from_a = i > 0 && weaves[j] && a[i - 1] == whole[i + j - 1];
                let from_b = j > 0 && weaves[j - 1] && b[j - 1] == whole[i + j - 1];
                weaves[j] = i + j == 0 || from_a || from_b;
            }
        }
        weaves[b.len()]
    }
}
