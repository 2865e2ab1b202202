//! From each start, go on until a character repeats. Time O(n * alphabet), memory O(alphabet).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let from = |start: usize| {
            let mut seen = HashSet::new();
            s[start..].bytes().take_while(|&letter| seen.insert(letter)).count() as i32
        };
        (0..s.len()).map(from).max().unwrap_or(0)
    }
}
