//! Take the arrivals in order of time. No link takes less than no time, so the first arrival at a
//! node is its earliest, and only that one needs passing on.
//!
//! Technique: Dijkstra's algorithm. Time O(n + e log e), memory O(n + e), for e links.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut links = vec![Vec::new(); n as usize];
        for link in times {
            links[link[0] as usize - 1].push((link[1] as usize - 1, link[2]));
        }
        let mut arrivals = vec![None; n as usize];
        let mut heap = BinaryHeap::from([Reverse((0, k as usize - 1))]);
        while let Some(Reverse((time, node))) = heap.pop() {
            if arrivals[node].is_none() {
                arrivals[node] = Some(time);
                heap.extend(links[node].iter().map(|&(next, delay)| Reverse((time + delay, next))));
            }
        }
        arrivals.into_iter().try_fold(0, |latest, time| Some(latest.max(time?))).unwrap_or(-1)
    }
}
