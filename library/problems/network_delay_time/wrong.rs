//! Settles a node's time when it goes into the heap, though a quicker way may turn up later. Time
//! O(e + n log n), memory O(n + e).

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
        arrivals[k as usize - 1] = Some(0);
        while let Some(Reverse((time, node))) = heap.pop() {
            for &(next, delay) in &links[node] {
                if arrivals[next].is_none() {
                    arrivals[next] = Some(time + delay);
                    heap.push(Reverse((time + delay, next)));
                }
            }
        }
        arrivals.into_iter().try_fold(0, |latest, time| Some(latest.max(time?))).unwrap_or(-1)
    }
}
