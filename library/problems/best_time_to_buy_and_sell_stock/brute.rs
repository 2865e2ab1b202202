//! Try every day to buy with every later day to sell. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut best = 0;
        for sold in 0..prices.len() {
            for bought in 0..sold {
                if prices[sold] - prices[bought] > best {
                    best = prices[sold] - prices[bought];
                }
            }
        }
        best
    }
}
