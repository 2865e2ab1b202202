//! One group must make half of the total. Keep the sums that the numbers so far can make, and add
//! each number to them from the largest sum down, so that it is used only once.
//!
//! Technique: dynamic programming, as for the 0/1 knapsack. Time O(n * sum), memory O(sum).

pub struct Solution;

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total = nums.iter().sum::<i32>() as usize;
        if total % 2 == 1 {
            return false;
        }
        let half = total / 2;
        let mut can_make = vec![false; half + 1];
        can_make[0] = true;
        for num in nums.into_iter().map(|num| num as usize) {
            for sum in (num..=half).rev() {
                can_make[sum] |= can_make[sum - num];
            }
        }
        can_make[half]
    }
}
