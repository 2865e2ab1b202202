//! Divides factorials in 64 bits, which 21! does not fit. Time O(n^3), memory O(n^2).

pub struct Solution;

impl Solution {
    pub fn generate(num_rows: i32) -> Vec<Vec<i32>> {
        let factorial = |n: i32| (1..=n as u64).fold(1, u64::wrapping_mul);
        let choose = |n, k| (factorial(n) / factorial(k) / factorial(n - k)) as i32;
        (0..num_rows).map(|n| (0..=n).map(|k| choose(n, k)).collect()).collect()
    }
}
