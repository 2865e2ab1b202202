//! Only the numbers from 1 to n matter, and each has a home in the list: 1 the first place, 2 the
//! second. Every swap brings one home for good, so there are at most n swaps. The first place that
//! lacks its number is the answer.
//!
//! Technique: cyclic sort. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn first_missing_positive(mut nums: Vec<i32>) -> i32 {
        let len = nums.len() as i32;
        for at in 0..nums.len() {
            while (1..=len).contains(&nums[at]) {
                let home = nums[at] as usize - 1;
                if nums[home] == nums[at] {
                    break;
                }
                nums.swap(at, home);
            }
        }
        (1..=len).find(|&number| nums[number as usize - 1] != number).unwrap_or(len + 1)
    }
}
