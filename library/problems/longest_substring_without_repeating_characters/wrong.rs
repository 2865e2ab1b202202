//! Lets the left end move back, as in "abba". Time O(n), memory O(alphabet).

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let (mut after_last, mut start, mut longest) = (HashMap::new(), 0, 0);
        for (end, letter) in (1..).zip(s.bytes()) {
            start = after_last.insert(letter, end).unwrap_or(start);
            longest = longest.max(end - start);
        }
        longest
    }
}
