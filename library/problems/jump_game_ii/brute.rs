//! Try every jump, remembering nothing. Time O(2^n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        fewest(&nums).unwrap()
    }
}

fn fewest(nums: &[i32]) -> Option<i32> {
    if nums.len() == 1 {
        return Some(0);
    }
    (1..nums.len().min(nums[0] as usize + 1))
        .filter_map(|jump| Some(1 + fewest(&nums[jump..])?))
        .min()
}
