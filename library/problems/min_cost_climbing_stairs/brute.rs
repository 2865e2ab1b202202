//! Try both moves from every step, remembering nothing. Time O(1.62^n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        cheapest(&cost, 0).min(cheapest(&cost, 1))
    }
}

fn cheapest(cost: &[i32], step: usize) -> i32 {
    cost.get(step).map_or(0, |price| price + cheapest(cost, step + 1).min(cheapest(cost, step + 2)))
}
