//! A tail that never rises cannot grow, so the number before it must, by as little as the tail
//! allows. After that swap the tail still never rises, and reversing it makes it the least that it
//! can be.
//!
//! Technique: two pointers. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn next_permutation(nums: &mut Vec<i32>) {
        let tail = (1..nums.len()).rfind(|&at| nums[at - 1] < nums[at]).unwrap_or(0);
        if tail > 0 {
            let greater = nums.iter().rposition(|&number| number > nums[tail - 1]);
            nums.swap(tail - 1, greater.expect("the tail starts with one"));
        }
        nums[tail..].reverse();
    }
}
