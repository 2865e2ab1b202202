//! The list has four parts: the 0s, the 1s, what is unread, and the 2s. Each step moves the first
//! unread number into its part.
//!
//! Technique: three pointers, the Dutch national flag algorithm. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        let (mut ones_start, mut at, mut twos_start) = (0, 0, nums.len());
        while at < twos_start {
            match nums[at] {
                0 => {
                    nums.swap(ones_start, at);
                    ones_start += 1;
                    at += 1;
                }
                1 => at += 1,
                _ => {
                    // The number that comes back is unread, so `at` stays.
                    twos_start -= 1;
                    nums.swap(at, twos_start);
                }
            }
        }
    }
}
