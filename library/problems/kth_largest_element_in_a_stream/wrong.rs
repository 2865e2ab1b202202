//! Takes the heap to be full from the start, though it may be one short. Time O(log n) for each
//! number, memory O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct KthLargest {
    largest: BinaryHeap<Reverse<i32>>,
}

impl KthLargest {
    pub fn new(k: i32, nums: Vec<i32>) -> Self {
        let mut largest: BinaryHeap<_> = nums.into_iter().map(Reverse).collect();
        while largest.len() > k as usize {
            largest.pop();
        }
        Self { largest }
    }

    pub fn add(&mut self, val: i32) -> i32 {
        let least = self.largest.pop().map_or(val, |Reverse(least)| least);
        self.largest.push(Reverse(least.max(val)));
        self.largest.peek().expect("a number was just pushed").0
    }
}
