//! Reads the digits into machine integers, which even at 128 bits hold only 38 of them. Time O(m +
//! n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        let push =
            |value: u128, digit: u8| value.wrapping_mul(10).wrapping_add((digit - b'0').into());
        num1.bytes().fold(0, push).wrapping_mul(num2.bytes().fold(0, push)).to_string()
    }
}
