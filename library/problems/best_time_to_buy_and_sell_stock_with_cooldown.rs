//! A day ends with a share held, with one just sold, or with you free to buy. The best balance in
//! each state follows from those of the day before.
//!
//! Technique: dynamic programming over a state machine. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut holding, mut sold, mut free) = (-prices[0], 0, 0);
        for price in &prices[1..] {
            (holding, sold, free) = (holding.max(free - price), holding + price, free.max(sold));
        }
        sold.max(free)
    }
}
