//! A step is reached from one of the two below it, so the least paid on it needs only the totals of
//! those two. The top is a step that costs nothing.
//!
//! Technique: dynamic programming. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut two_below, mut one_below) = (0, 0);
        for price in cost {
            (two_below, one_below) = (one_below, price + two_below.min(one_below));
        }
        two_below.min(one_below)
    }
}
