//! Bring in one coin value at a time, so that each mix of coins is counted in just one order. An
//! amount then gains the ways of the amount that is one such coin less.
//!
//! Technique: dynamic programming, as for the unbounded knapsack. Time O(amount * coins), memory
//! O(amount).

pub struct Solution;

impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let amount = amount as usize;
        let mut ways = vec![0i32; amount + 1];
        ways[0] = 1;
        for coin in coins.into_iter().map(|coin| coin as usize) {
            for total in coin..=amount {
                // A count that is too large cannot be part of an answer that fits.
                ways[total] = ways[total].saturating_add(ways[total - coin]);
            }
        }
        ways[amount]
    }
}
