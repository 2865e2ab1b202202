//! Sort both words. Time O(n log n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        let (mut s, mut t) = (s.into_bytes(), t.into_bytes());
        s.sort();
        t.sort();
        s == t
    }
}
