//! Try every number of each coin, the largest first, remembering nothing. Time O(amount^coins),
//! memory O(coins).

pub struct Solution;

impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let mut sorted = coins;
        sorted.sort();
        ways(amount, &sorted)
    }
}

fn ways(amount: i32, coins: &[i32]) -> i32 {
    match coins {
        _ if amount == 0 => 1,
        [] => 0,
        [coin] => i32::from(amount % coin == 0),
        [rest @ .., coin] => {
            (0..=amount / coin).map(|count| ways(amount - count * coin, rest)).sum()
        }
    }
}
