//! Read from a copy, and put each number `k` places on. Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn rotate(nums: &mut Vec<i32>, k: i32) {
        let len = nums.len();
        for (at, number) in nums.clone().into_iter().enumerate() {
            nums[(at + k as usize) % len] = number;
        }
    }
}
