//! Counting the numbers above a pivot shows on which side of it the answer lies, and the other side
//! can go. A random pivot drops a good share on average. All its copies go with it, so repeats cost
//! nothing.
//!
//! Technique: quickselect. Time O(n) on average, memory O(1).

use std::hash::{BuildHasher, RandomState};

pub struct Solution;

impl Solution {
    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        let (mut place, random) = (k as usize, RandomState::new());
        loop {
            // The standard library has no random numbers, but its hashes are seeded at random.
            let pivot = nums[random.hash_one(nums.len()) as usize % nums.len()];
            let above = nums.iter().filter(|&&number| number > pivot).count();
            let at_least = nums.iter().filter(|&&number| number >= pivot).count();
            if place <= above {
                nums.retain(|&number| number > pivot);
            } else if place > at_least {
                nums.retain(|&number| number < pivot);
                place -= at_least;
            } else {
                return pivot;
            }
        }
    }
}
