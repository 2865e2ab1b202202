//! Has the coins in the inner loop, and so counts each order of the same coins. Time
//! O(amount * coins), memory O(amount).

pub struct Solution;

impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let mut ways = vec![1];
        for total in 1..=amount {
            let last_coins = coins.iter().filter(|&&coin| coin <= total);
            ways.push(
                last_coins.map(|coin| ways[(total - coin) as usize]).fold(0, i32::wrapping_add),
            );
        }
        ways[amount as usize]
    }
}
