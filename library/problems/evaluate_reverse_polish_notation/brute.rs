//! Read the definition backwards: an operator, its right operand, and then its left one. Time O(n),
//! memory O(n).

pub struct Solution;

impl Solution {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        take_expression(&mut &tokens[..])
    }
}

fn take_expression(tokens: &mut &[String]) -> i32 {
    let last = tokens.split_off_last().unwrap();
    let apply = match last.as_str() {
        "+" => i32::checked_add,
        "-" => i32::checked_sub,
        "*" => i32::checked_mul,
        "/" => i32::checked_div,
        number => return number.parse().unwrap(),
    };
    let right = take_expression(tokens);
    apply(take_expression(tokens), right).unwrap()
}
