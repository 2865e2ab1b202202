//! Try each speed from 1 up. Time O(nm) for piles of at most m, memory O(1).

pub struct Solution;

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours_at = |speed: i32| -> i64 {
            piles.iter().map(|pile| i64::from((pile - 1) / speed + 1)).sum()
        };
        (1..).find(|&speed| hours_at(speed) <= i64::from(h)).unwrap()
    }
}
