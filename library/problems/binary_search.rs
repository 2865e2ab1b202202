//! The target can only be in `low..high`. The middle number either is the target, or rules out half
//! of that range.
//!
//! Technique: binary search. Time O(log n), memory O(1).

use std::cmp::Ordering;

pub struct Solution;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = low + (high - low) / 2;
            match nums[middle].cmp(&target) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return middle as i32,
                Ordering::Greater => high = middle,
            }
        }
        -1
    }
}
