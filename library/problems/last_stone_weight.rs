//! Play the game as it is told. A heap hands over the heaviest stone, whatever has been put back.
//!
//! Technique: max-heap. Time O(n log n), memory O(n).

use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn last_stone_weight(stones: Vec<i32>) -> i32 {
        let mut heap = BinaryHeap::from(stones);
        while let Some(heaviest) = heap.pop() {
            let Some(second) = heap.pop() else { return heaviest };
            if heaviest > second {
                heap.push(heaviest - second);
            }
        }
        0
    }
}
