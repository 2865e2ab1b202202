//! Keeps the k largest in an ordered set, in which equal numbers become one. Time O(n log k),
//! memory O(k).

use std::collections::BTreeSet;

pub struct Solution;

impl Solution {
    pub fn find_kth_largest(nums: Vec<i32>, k: i32) -> i32 {
        let mut largest = BTreeSet::new();
        for (seen, number) in (0..).zip(nums) {
            largest.insert(number);
            if seen >= k && largest.len() > 1 {
                largest.pop_first();
            }
        }
        largest.pop_first().expect("the set is never emptied")
    }
}
