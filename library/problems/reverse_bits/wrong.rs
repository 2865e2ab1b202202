//! Stops at the highest one, and so loses the leading zeros. Time O(1), memory O(1).

pub struct Solution;

impl Solution {
    pub fn reverse_bits(mut n: i32) -> i32 {
        let mut reversed = 0;
        while n > 0 {
            (reversed, n) = (reversed << 1 | n & 1, n >> 1);
        }
        reversed
    }
}
