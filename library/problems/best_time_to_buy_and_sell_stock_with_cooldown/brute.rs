//! Try every pair of days for the first trade, and go on from two days after it, remembering
//! nothing. Time exponential, memory O(n).

pub struct Solution;

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        best_from(&prices, 0)
    }
}

fn best_from(prices: &[i32], day: usize) -> i32 {
    let trades =
        (day..prices.len()).flat_map(|buy| (buy + 1..prices.len()).map(move |sell| (buy, sell)));
    trades
        .map(|(buy, sell)| prices[sell] - prices[buy] + best_from(prices, sell + 2))
        .fold(0, i32::max)
}
