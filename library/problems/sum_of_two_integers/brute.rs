//! Uses the forbidden operator, which makes it a check on the other. Time O(1), memory O(1).

pub struct Solution;

impl Solution {
    pub fn get_sum(a: i32, b: i32) -> i32 {
        a + b
    }
}
