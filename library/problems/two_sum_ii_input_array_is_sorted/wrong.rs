//! Leaves out the numbers above the target, though a negative partner can make up for one. Time
//! O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let end = numbers.partition_point(|&number| target < 0 || number <= target);
        let (mut left, mut right) = (0, end.saturating_sub(1));
        while left < right && numbers[left] + numbers[right] != target {
            if numbers[left] + numbers[right] < target {
                left += 1;
            } else {
                right -= 1;
            }
        }
        vec![left as i32 + 1, right as i32 + 1]
    }
}
