//! Remember every number until one comes again. Time O(log n), memory O(log n).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn is_happy(mut n: i32) -> bool {
        let mut seen = HashSet::new();
        while seen.insert(n) {
            n = n.to_string().bytes().map(|digit| i32::from(digit - b'0').pow(2)).sum();
        }
        seen.contains(&1)
    }
}
