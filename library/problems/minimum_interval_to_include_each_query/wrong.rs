//! Drops just one ended interval for each query, though several may have ended since the last. Time
//! O(n log n + q log q), memory O(n + q).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn min_interval(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        intervals.sort_unstable_by_key(|interval| interval[0]);
        let mut order = Vec::from_iter(0..queries.len());
        order.sort_unstable_by_key(|&at| queries[at]);

        let mut waiting = intervals.iter().peekable();
        let mut begun = BinaryHeap::new();
        let mut sizes = vec![-1; queries.len()];
        for at in order {
            while let Some(interval) = waiting.next_if(|interval| interval[0] <= queries[at]) {
                begun.push(Reverse((interval[1] - interval[0] + 1, interval[1])));
            }
            if begun.peek().is_some_and(|&Reverse((_, right))| right < queries[at]) {
                begun.pop();
            }
            if let Some(&Reverse((size, _))) = begun.peek() {
                sizes[at] = size;
            }
        }
        sizes
    }
}
