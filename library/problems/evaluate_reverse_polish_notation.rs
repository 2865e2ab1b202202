//! An operator applies to the two newest values that nothing has used yet, so those wait on a
//! stack.
//!
//! Technique: stack. Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut values: Vec<i32> = Vec::new();
        for token in tokens {
            let value = token.parse().unwrap_or_else(|_| {
                let right = values.pop().expect("an operator has two operands");
                let left = values.pop().expect("an operator has two operands");
                match token.as_str() {
                    "+" => left + right,
                    "-" => left - right,
                    "*" => left * right,
                    _ => left / right,
                }
            });
            values.push(value);
        }
        values[0]
    }
}
