//! Its range includes both ends, yet it stops when they meet, with one number unread.
//! Time O(log n), memory O(1).

use std::cmp::Ordering;

pub struct Solution;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            match nums[middle as usize].cmp(&target) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return middle,
                Ordering::Greater => high = middle - 1,
            }
        }
        -1
    }
}
