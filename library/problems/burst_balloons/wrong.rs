//! Always bursts the smallest balloon that has two neighbours, and the two ends last. Time O(n^2),
//! memory O(1).

pub struct Solution;

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let (mut row, mut coins) = (nums, 0);
        while let Some(at) = (1..row.len() - 1).min_by_key(|&at| row[at]) {
            coins += row[at - 1] * row[at] * row[at + 1];
            row.remove(at);
        }
        match row[..] {
            [left, right] => coins + left * right + left.max(right),
            _ => row[0],
        }
    }
}
