//! Multiplies or divides by x once for each unit of n. Time O(|n|), memory O(1).

pub struct Solution;

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        (0..n.unsigned_abs()).fold(1.0, |power, _| if n < 0 { power / x } else { power * x })
    }
}
