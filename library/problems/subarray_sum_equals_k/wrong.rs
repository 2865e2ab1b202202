//! Records each total before it looks one up, and so counts empty runs when `k` is 0. Time O(n),
//! memory O(n).

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let mut times_seen = HashMap::from([(0, 1)]);
        let (mut total, mut runs) = (0, 0);
        for number in nums {
            total += number;
            *times_seen.entry(total).or_insert(0) += 1;
            runs += times_seen.get(&(total - k)).unwrap_or(&0);
        }
        runs
    }
}
