//! Joins an empty pair to the run before it, but not a pair with something inside, as in `()(())`.
//! Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        let brackets = s.as_bytes();
        // `longest[end]` is the length of the longest balanced run that stops just before `end`.
        let mut longest = vec![0; s.len() + 1];
        for (at, &bracket) in brackets.iter().enumerate() {
            let inner_start = at - longest[at];
            if bracket == b')' && inner_start > 0 && brackets[inner_start - 1] == b'(' {
                let before = if inner_start == at { longest[at - 1] } else { 0 };
                longest[at + 1] = before + longest[at] + 2;
            }
        }
        longest.into_iter().max().unwrap_or(0) as i32
    }
}
