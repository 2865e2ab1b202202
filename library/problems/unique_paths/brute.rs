//! Walk every path. Time O(answer), memory O(m + n).

pub struct Solution;

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        if m == 1 || n == 1 {
            return 1;
        }
        [(m - 1, n), (m, n - 1)]
            .into_iter()
            .map(|(m, n)| Self::unique_paths(std::hint::black_box(m), n))
            .sum()
    }
}
