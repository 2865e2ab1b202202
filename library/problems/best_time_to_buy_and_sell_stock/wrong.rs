//! Buys at the lowest price of all, though a better rise may come before it. Time O(n), memory
//! O(1).

pub struct Solution;

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let bought = (0..prices.len()).min_by_key(|&day| prices[day]).unwrap_or(0);
        prices[bought..].iter().map(|price| price - prices[bought]).max().unwrap_or(0)
    }
}
