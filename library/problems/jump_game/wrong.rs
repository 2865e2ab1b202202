//! Always jumps as far as it can. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut at = 0;
        while at + 1 < nums.len() && nums[at] > 0 {
            at += nums[at] as usize;
        }
        at + 1 >= nums.len()
    }
}
