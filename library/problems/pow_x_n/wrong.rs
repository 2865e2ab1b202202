//! Changes the sign of n in 32 bits, where the least number stays negative. Time O(log |n|), memory
//! O(1).

pub struct Solution;

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let (mut base, mut exponent) = if n < 0 { (1.0 / x, n.wrapping_neg()) } else { (x, n) };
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
