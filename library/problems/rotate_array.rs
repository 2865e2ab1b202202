//! Reversing the whole list brings its last `k` numbers to the front, with both parts backwards.
//! Reversing each part then mends that.
//!
//! Technique: three reversals. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn rotate(nums: &mut Vec<i32>, k: i32) {
        let steps = k as usize % nums.len();
        nums.reverse();
        nums[..steps].reverse();
        nums[steps..].reverse();
    }
}
