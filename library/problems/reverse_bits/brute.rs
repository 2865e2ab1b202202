//! Reverse it as text. Time O(1), memory O(1).

pub struct Solution;

impl Solution {
    pub fn reverse_bits(n: i32) -> i32 {
        let reversed: String = format!("{n:032b}").chars().rev().collect();
        i32::from_str_radix(&reversed, 2).expect("an even number's reverse starts with 0")
    }
}
