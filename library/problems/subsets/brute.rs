//! Read each number below 2^n as a subset, with a bit for each item. Time and memory O(n * 2^n).

pub struct Solution;

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let subset = |mask: u32| {
            (0..nums.len()).filter(|at| mask >> at & 1 == 1).map(|at| nums[at]).collect()
        };
        (0..1 << nums.len()).map(subset).collect()
    }
}
