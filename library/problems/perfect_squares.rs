//! The best sum for a total ends in some square, and before that is the best sum for the rest. Fill
//! in the totals from 0 up.
//!
//! Technique: dynamic programming. Time O(n * sqrt(n)), memory O(n).

pub struct Solution;

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        let n = n as usize;
        let mut fewest = vec![0];
        for total in 1..=n {
            let rests = (1..=total.isqrt()).map(|root| fewest[total - root * root]);
            fewest.push(1 + rests.fold(i32::MAX, i32::min));
        }
        fewest[n]
    }
}
