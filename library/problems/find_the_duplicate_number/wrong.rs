//! Cancels out 1 to n, as if each were there and the repeated one only twice. Time O(n), memory
//! O(1).

pub struct Solution;

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        nums.into_iter().zip(0..).fold(0, |rest, (number, index)| rest ^ number ^ index)
    }
}
