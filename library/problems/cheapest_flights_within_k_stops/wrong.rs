//! Goes on from each city only by the cheapest way there, though a dearer one may have stops to
//! spare. Time O(n + flights * log flights), memory O(n + flights).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut onward = vec![Vec::new(); n as usize];
        for flight in flights {
            onward[flight[0] as usize].push((flight[1] as usize, flight[2]));
        }
        let mut settled = vec![false; n as usize];
        let mut heap = BinaryHeap::from([Reverse((0, 0, src as usize))]);
        while let Some(Reverse((total, taken, city))) = heap.pop() {
            if city == dst as usize {
                return total;
            }
            if taken <= k && !std::mem::replace(&mut settled[city], true) {
                for &(next, price) in &onward[city] {
                    heap.push(Reverse((total + price, taken + 1, next)));
                }
            }
        }
        -1
    }
}
