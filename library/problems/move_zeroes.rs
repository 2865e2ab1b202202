//! Swap each number other than 0 into the first place that is not yet settled. Everything between
//! that place and the one being read is 0.
//!
//! Technique: two pointers. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        let mut settled = 0;
        for at in 0..nums.len() {
            if nums[at] != 0 {
                nums.swap(settled, at);
                settled += 1;
            }
        }
    }
}
