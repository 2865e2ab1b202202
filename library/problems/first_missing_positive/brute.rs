//! Look for 1, 2 and so on in a set of the numbers. Time O(n), memory O(n).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn first_missing_positive(nums: Vec<i32>) -> i32 {
        let present: HashSet<i32> = nums.into_iter().collect();
        (1..).find(|number| !present.contains(number)).expect("the set is finite")
    }
}
