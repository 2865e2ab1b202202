//! Sorts only once, as if what is left of a stone were always among the two heaviest. Time O(n log
//! n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn last_stone_weight(mut stones: Vec<i32>) -> i32 {
        stones.sort_unstable();
        stones.into_iter().rev().fold(0, |left, stone| (left - stone).abs())
    }
}
