//! Becomes free only from a sale on the day before, and so cannot wait longer than the cooldown.
//! Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut holding, mut sold, mut free, mut best) = (-prices[0], 0, 0, 0);
        for price in &prices[1..] {
            (holding, sold, free) = (holding.max(free - price), holding + price, sold);
            best = best.max(sold);
        }
        best
    }
}
