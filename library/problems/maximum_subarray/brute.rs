//! Add up every run. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let mut best = i32::MIN;
        for start in 0..nums.len() {
            let mut sum = 0;
            for number in &nums[start..] {
                sum += number;
                best = best.max(sum);
            }
        }
        best
    }
}
