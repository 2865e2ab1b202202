//! Gives each number, the largest first, to the group that has less. Time O(n log n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let mut sorted = nums;
        sorted.sort();
        sorted.into_iter().rev().fold(0, |gap, num| (gap - num).abs()) == 0
    }
}
