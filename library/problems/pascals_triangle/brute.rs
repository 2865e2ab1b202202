//! Each number is a binomial coefficient, and 128 bits hold the factorials. Time O(n^3), memory
//! O(n^2).

pub struct Solution;

impl Solution {
    pub fn generate(num_rows: i32) -> Vec<Vec<i32>> {
        let factorial = |n: i32| (1..=n as u128).product::<u128>();
        let choose = |n, k| (factorial(n) / factorial(k) / factorial(n - k)) as i32;
        (0..num_rows).map(|n| (0..=n).map(|k| choose(n, k)).collect()).collect()
    }
}
