//! Always takes the largest coin that fits. Time O(coins log coins), memory O(1).

pub struct Solution;

impl Solution {
    pub fn coin_change(mut coins: Vec<i32>, mut amount: i32) -> i32 {
        coins.sort();
        let mut count = 0;
        for coin in coins.into_iter().rev() {
            count += amount / coin;
            amount %= coin;
        }
        if amount == 0 { count } else { -1 }
    }
}
