//! A number that drops out of the k largest never returns. Keep only those, in a heap with the
//! least of them on top.
//!
//! Technique: min-heap of size k. Time O(log k) for each number, memory O(k).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct KthLargest {
    k: usize,
    largest: BinaryHeap<Reverse<i32>>,
}

impl KthLargest {
    pub fn new(k: i32, nums: Vec<i32>) -> Self {
        let mut stream = Self { k: k as usize, largest: BinaryHeap::new() };
        for number in nums {
            stream.add(number);
        }
        stream
    }

    pub fn add(&mut self, val: i32) -> i32 {
        self.largest.push(Reverse(val));
        if self.largest.len() > self.k {
            self.largest.pop();
        }
        self.largest.peek().expect("k is at least 1").0
    }
}
