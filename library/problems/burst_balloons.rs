//! Of the balloons between two others, some one bursts last, with those two as its neighbours.
//! Until then it keeps its two sides apart, so each is a smaller problem of the same kind.
//!
//! Technique: dynamic programming on intervals. Time O(n^3), memory O(n^2).

pub struct Solution;

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [vec![1], nums, vec![1]].concat();
        let len = row.len();
        let mut between = vec![vec![0; len]; len];
        for left in (0..len).rev() {
            for right in left + 2..len {
                let coins = |last: usize| {
                    between[left][last] + row[left] * row[last] * row[right] + between[last][right]
                };
                between[left][right] = (left + 1..right).map(coins).fold(0, i32::max);
            }
        }
        between[0][len - 1]
    }
}
