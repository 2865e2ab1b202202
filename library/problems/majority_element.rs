//! Let different numbers cancel in pairs. The majority has more copies than all the rest together,
//! so it is the one that is left.
//!
//! Technique: Boyer-Moore majority vote. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        let (mut candidate, mut lead) = (0, 0);
        for number in nums {
            if lead == 0 {
                candidate = number;
            }
            lead += if number == candidate { 1 } else { -1 };
        }
        candidate
    }
}
