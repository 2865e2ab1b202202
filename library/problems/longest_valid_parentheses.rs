//! A closing bracket can only match the one just before the balanced run that ends beside it. That
//! pair and its inside then join the run that ends before them.
//!
//! Technique: dynamic programming. Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        let brackets = s.as_bytes();
        // `longest[end]` is the length of the longest balanced run that stops just before `end`.
        let mut longest = vec![0; s.len() + 1];
        for (at, &bracket) in brackets.iter().enumerate() {
            let inner_start = at - longest[at];
            if bracket == b')' && inner_start > 0 && brackets[inner_start - 1] == b'(' {
                longest[at + 1] = longest[inner_start - 1] + longest[at] + 2;
            }
        }
        longest.into_iter().max().unwrap_or(0) as i32
    }
}
