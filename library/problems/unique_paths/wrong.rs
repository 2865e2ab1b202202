//! Works out the binomial in 32 bits, which overflow before the division. Time O(m), memory O(1).

pub struct Solution;

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        (1..m).fold(1i32, |ways, step| ways.wrapping_mul(n - 1 + step) / step)
    }
}
