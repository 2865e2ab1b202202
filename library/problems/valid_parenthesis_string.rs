//! The numbers of brackets that can be open after a prefix form a range, so keep only its two ends.
//! The string is valid if that range is never empty, and ends with 0 in it.
//!
//! Technique: greedy. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        let (mut least, mut most) = (0, 0);
        for symbol in s.chars() {
            least += if symbol == '(' { 1 } else { -1 };
            most += if symbol == ')' { -1 } else { 1 };
            if most < 0 {
                return false;
            }
            // A reading that closed a bracket too many is dropped.
            least = least.max(0);
        }
        least == 0
    }
}
