//! Write one bracket at a time, and only one that can still lead to a balanced string. No branch is
//! then a dead end.
//!
//! Technique: backtracking. Time O(4^n / sqrt(n)), memory O(n) beside the answer.

pub struct Solution;

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut found = Vec::new();
        extend(&mut String::new(), n, 0, &mut found);
        found
    }
}

fn extend(text: &mut String, unopened: i32, open: i32, found: &mut Vec<String>) {
    if unopened == 0 && open == 0 {
        found.push(text.clone());
    }
    if unopened > 0 {
        text.push('(');
        extend(text, unopened - 1, open + 1, found);
        text.pop();
    }
    if open > 0 {
        text.push(')');
        extend(text, unopened, open - 1, found);
        text.pop();
    }
}
