//! Count each number by itself. Time O(n log n), memory O(1) beside the answer.

pub struct Solution;

impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        (0..=n).map(|number| (0..32).map(|bit| number >> bit & 1).sum()).collect()
    }
}
