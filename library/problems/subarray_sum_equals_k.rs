//! The sum of a run is the difference of two running totals. So as many runs end here as there are
//! earlier totals that are `k` less than the present one.
//!
//! Technique: prefix sums with a hash map. Time O(n), memory O(n).

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let mut times_seen = HashMap::from([(0, 1)]);
        let (mut total, mut runs) = (0, 0);
        for number in nums {
            total += number;
            runs += times_seen.get(&(total - k)).unwrap_or(&0);
            *times_seen.entry(total).or_insert(0) += 1;
        }
        runs
    }
}
