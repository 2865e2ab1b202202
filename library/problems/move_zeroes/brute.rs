//! Make two lists, and join them. Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        let (zeros, others): (Vec<i32>, Vec<i32>) = nums.iter().partition(|&&number| number == 0);
        *nums = [others, zeros].concat();
    }
}
