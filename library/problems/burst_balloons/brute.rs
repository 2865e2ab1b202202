//! Try every balloon as the next to burst, and remember the best for each row that is left. Time
//! O(2^n * n^2), memory O(2^n * n).

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        most([vec![1], nums, vec![1]].concat(), &mut HashMap::new())
    }
}

fn most(row: Vec<i32>, known: &mut HashMap<Vec<i32>, i32>) -> i32 {
    if let Some(&coins) = known.get(&row) {
        return coins;
    }
    let coins = |at: usize| {
        let rest = [&row[..at], &row[at + 1..]].concat();
        row[at - 1] * row[at] * row[at + 1] + most(rest, known)
    };
    let best = (1..row.len() - 1).map(coins).fold(0, i32::max);
    known.insert(row, best);
    best
}
