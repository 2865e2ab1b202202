//! Let index i lead to nums[i]. Nothing leads to 0, so the walk from there enters a cycle from
//! outside, at a number that two indices lead to. That entry is as far from the start as from where
//! a fast runner meets a slow one, give or take whole laps.
//!
//! Technique: Floyd's cycle detection, with fast and slow pointers. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let next = |at: usize| nums[at] as usize;
        let (mut slow, mut fast) = (next(0), next(next(0)));
        while slow != fast {
            (slow, fast) = (next(slow), next(next(fast)));
        }
        let mut entry = 0;
        while entry != slow {
            (entry, slow) = (next(entry), next(slow));
        }
        entry as i32
    }
}
