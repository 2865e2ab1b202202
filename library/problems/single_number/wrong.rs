//! Sorts and looks for a pair that differs, but there is none if the single number is the greatest.
//! Time O(n log n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn single_number(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        (1..nums.len())
            .step_by(2)
            .find(|&at| nums[at - 1] != nums[at])
            .map_or(nums[0], |at| nums[at - 1])
    }
}
