//! Add up every run afresh. Time O(n^3), memory O(1).

pub struct Solution;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let runs = (1..=nums.len()).flat_map(|len| nums.windows(len));
        runs.filter(|run| run.iter().sum::<i32>() == k).count() as i32
    }
}
