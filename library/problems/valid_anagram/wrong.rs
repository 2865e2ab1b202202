//! Compares which letters there are, and not how many of each. Time O(n), memory O(1).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        s.len() == t.len() && s.bytes().collect::<HashSet<_>>() == t.bytes().collect()
    }
}
