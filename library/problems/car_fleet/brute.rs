//! A car arrives when the slowest of it and all those ahead would. Count the different times of
//! arrival. Time O(n^2), memory O(n).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        // Unequal times differ by at least one part in 10^12, which an `f64` can show.
        let alone = |car: usize| f64::from(target - position[car]) / f64::from(speed[car]);
        let arrival = |&at: &i32| {
            let ahead = (0..position.len()).filter(|&car| position[car] >= at);
            ahead.map(alone).fold(0.0, f64::max).to_bits()
        };
        position.iter().map(arrival).collect::<HashSet<_>>().len() as i32
    }
}
