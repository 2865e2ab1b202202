//! Write it in binary, and count. Time and memory O(log n).

pub struct Solution;

impl Solution {
    pub fn hamming_weight(n: i32) -> i32 {
        format!("{n:b}").matches('1').count() as i32
    }
}
