//! Keep the k nearest points so far, with the farthest of them on top, ready to be dropped. Squared
//! distances have the same order as distances, and are exact.
//!
//! Technique: max-heap of size k. Time O(n log k), memory O(k).

use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut nearest = BinaryHeap::new();
        for point in points {
            nearest.push((point[0].pow(2) + point[1].pow(2), point));
            if nearest.len() > k as usize {
                nearest.pop();
            }
        }
        nearest.into_iter().map(|(_, point)| point).collect()
    }
}
