//! Remember every number that was passed. Time O(n), memory O(n).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let mut seen = HashSet::new();
        nums.into_iter().find(|&number| !seen.insert(number)).expect("a number repeats")
    }
}
