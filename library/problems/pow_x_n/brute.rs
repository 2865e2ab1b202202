//! Uses the forbidden function, which makes it a check on the other. Time O(1), memory O(1).

pub struct Solution;

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        x.powf(n.into())
    }
}
