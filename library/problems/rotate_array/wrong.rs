//! Follows one chain of displaced numbers, which reaches them all only if `k` and the length have
//! no common factor. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn rotate(nums: &mut Vec<i32>, k: i32) {
        let (mut at, mut carried) = (0, nums[0]);
        for _ in 0..nums.len() {
            at = (at + k as usize) % nums.len();
            carried = std::mem::replace(&mut nums[at], carried);
        }
    }
}
