//! Strike out each closing bracket with the nearest opening one that is left before it. The answer
//! is the longest run that was struck out. Time O(n^2), memory O(n).

pub struct Solution;

impl Solution {
    pub fn longest_valid_parentheses(mut s: String) -> i32 {
        for close in 0..s.len() {
            if s[close..].starts_with(')')
                && let Some(open) = s[..close].rfind('(')
            {
                s.replace_range(open..=open, ".");
                s.replace_range(close..=close, ".");
            }
        }
        s.split(['(', ')']).map(str::len).max().unwrap_or(0) as i32
    }
}
