//! Try all three meanings of every star, remembering nothing. Time O(3^n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        balances(s.as_bytes(), 0)
    }
}

fn balances(text: &[u8], open: i32) -> bool {
    match text {
        _ if open < 0 => false,
        [] => open == 0,
        [b'(', rest @ ..] => balances(rest, open + 1),
        [b')', rest @ ..] => balances(rest, open - 1),
        [_, rest @ ..] => (-1..=1).any(|change| balances(rest, open + change)),
    }
}
