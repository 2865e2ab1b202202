//! Goes through a 64-bit integer, which holds only about 19 digits. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn plus_one(digits: Vec<i32>) -> Vec<i32> {
        let append = |number: u64, digit: i32| number.wrapping_mul(10).wrapping_add(digit as u64);
        let sum = digits.into_iter().fold(0, append).wrapping_add(1);
        sum.to_string().bytes().map(|digit| i32::from(digit - b'0')).collect()
    }
}
