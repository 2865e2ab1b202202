//! The answer is where the numbers stop being less than the target. All those before `low` are
//! less, and none from `high` on is.
//!
//! Technique: binary search for a lower bound. Time O(log n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn search_insert(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] < target {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low as i32
    }
}
