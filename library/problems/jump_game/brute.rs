//! Try every jump, remembering nothing. Time O(2^n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        reaches_end(&nums)
    }
}

fn reaches_end(nums: &[i32]) -> bool {
    nums.len() == 1
        || (1..nums.len().min(nums[0] as usize + 1)).any(|jump| reaches_end(&nums[jump..]))
}
