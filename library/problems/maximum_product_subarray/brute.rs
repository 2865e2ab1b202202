//! Multiply out every run. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let mut best = i32::MIN;
        for start in 0..nums.len() {
            let mut product = 1;
            for number in &nums[start..] {
                product *= number;
                best = best.max(product);
            }
        }
        best
    }
}
