//! Lets a number be its own partner. Time O(n), memory O(n).

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let position_of: HashMap<i32, i32> = nums.iter().copied().zip(0..).collect();
        let pair =
            |(at, number): (i32, &i32)| Some(vec![at, *position_of.get(&(target - number))?]);
        (0..).zip(&nums).find_map(pair).unwrap_or_default()
    }
}
