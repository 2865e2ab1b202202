//! Always takes the largest square that fits. Time O(log n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        let (mut rest, mut count) = (n, 0);
        while rest > 0 {
            rest -= rest.isqrt().pow(2);
            count += 1;
        }
        count
    }
}
