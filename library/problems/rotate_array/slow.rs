//! Take the steps one at a time. Time O(nk), memory O(1).

pub struct Solution;

impl Solution {
    pub fn rotate(nums: &mut Vec<i32>, k: i32) {
        for _ in 0..k {
            for at in (1..nums.len()).rev() {
                nums.swap(at, at - 1);
            }
        }
    }
}
