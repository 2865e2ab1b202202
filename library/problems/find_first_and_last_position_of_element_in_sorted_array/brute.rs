//! Look for the target from each end. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let first = nums.iter().position(|&number| number == target);
        let last = nums.iter().rposition(|&number| number == target);
        [first, last].map(|found| found.map_or(-1, |at| at as i32)).to_vec()
    }
}
