//! Move the digits one by one from the end of `x` to the end of the result, and give up if a step
//! overflows. Rust's remainder has the sign of `x`, so negative numbers need no case of their own.
//!
//! Technique: digit arithmetic with checked operations. Time O(log |x|), memory O(1).

pub struct Solution;

impl Solution {
    pub fn reverse(mut x: i32) -> i32 {
        let mut reversed: i32 = 0;
        while x != 0 {
            match reversed.checked_mul(10).and_then(|shifted| shifted.checked_add(x % 10)) {
                Some(longer) => reversed = longer,
                None => return 0,
            }
            x /= 10;
        }
        reversed
    }
}
