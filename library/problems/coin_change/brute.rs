//! Try every coin at every step, remembering nothing. Time O(coins^amount), memory O(amount).

pub struct Solution;

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        fewest(&coins, amount).unwrap_or(-1)
    }
}

fn fewest(coins: &[i32], amount: i32) -> Option<i32> {
    if amount == 0 {
        return Some(0);
    }
    coins
        .iter()
        .filter(|&&coin| coin <= amount)
        .filter_map(|coin| Some(1 + fewest(coins, amount - coin)?))
        .min()
}
