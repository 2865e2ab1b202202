//! Always moves to the cheaper of the next two steps. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut next, mut paid) = (0, 0);
        while next + 1 < cost.len() {
            let step = if cost[next] < cost[next + 1] { next } else { next + 1 };
            (next, paid) = (step + 1, paid + cost[step]);
        }
        paid
    }
}
