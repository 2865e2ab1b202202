//! After each round, every city has its cheapest price with one more flight allowed. A round reads
//! only the last round's prices, so that it cannot chain two flights.
//!
//! Technique: Bellman-Ford with k + 1 rounds. Time O(k * (n + flights)), memory O(n).

pub struct Solution;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        const UNREACHED: i32 = i32::MAX;
        let mut prices = vec![UNREACHED; n as usize];
        prices[src as usize] = 0;
        for _ in 0..=k {
            let before = prices.clone();
            for flight in &flights {
                let (from, to) = (flight[0] as usize, flight[1] as usize);
                prices[to] = prices[to].min(before[from].saturating_add(flight[2]));
            }
        }
        if prices[dst as usize] == UNREACHED { -1 } else { prices[dst as usize] }
    }
}
