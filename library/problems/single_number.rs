//! A number XORed with itself is 0, and the order does not matter. So the pairs cancel, and the XOR
//! of the whole list is the number that has no partner.
//!
//! Technique: bit manipulation with XOR. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        nums.into_iter().fold(0, |unpaired, number| unpaired ^ number)
    }
}
