//! Compare every pair. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let mut pairs =
            (0..nums.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let (at, _) = pairs
            .find(|&(earlier, later)| nums[earlier] == nums[later])
            .expect("a number is there twice");
        nums[at]
    }
}
