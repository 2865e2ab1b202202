//! If the two ends add up to too little, the left one is too small for any partner. If they add up
//! to too much, the right one is too large for any. So each step drops one number.
//!
//! Technique: two pointers. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let (mut left, mut right) = (0, numbers.len() - 1);
        while numbers[left] + numbers[right] != target {
            if numbers[left] + numbers[right] < target {
                left += 1;
            } else {
                right -= 1;
            }
        }
        vec![left as i32 + 1, right as i32 + 1]
    }
}
