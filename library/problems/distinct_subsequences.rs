//! Keep the number of ways to spell each prefix of `t`. A letter of `s` extends every prefix that
//! needs it next. Going from the longest prefix down uses that letter only once.
//!
//! Technique: dynamic programming on pairs of prefixes. Time O(mn), memory O(n).

pub struct Solution;

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (at, needed) in t.bytes().enumerate().rev() {
                if letter == needed {
                    // A count that is too large cannot be part of an answer that fits.
                    ways[at + 1] = ways[at + 1].saturating_add(ways[at]);
                }
            }
        }
        ways[t.len()]
    }
}
