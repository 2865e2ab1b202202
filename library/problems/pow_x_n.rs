//! Squaring the base halves the exponent, and an odd exponent leaves one factor over. A negative
//! power is a positive one of 1 / x.
//!
//! Technique: exponentiation by squaring. Time O(log |n|), memory O(1).

pub struct Solution;

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let mut base = if n < 0 { 1.0 / x } else { x };
        // The opposite of the least `i32` fits only in a wider or unsigned type.
        let mut exponent = n.unsigned_abs();
        let mut power = 1.0;
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= base;
            }
            base *= base;
            exponent /= 2;
        }
        power
    }
}
