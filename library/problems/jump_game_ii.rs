//! So many jumps reach a prefix of the list. One more reaches as far as the best jump from anywhere
//! in that prefix, and is needed once the walk comes to its end.
//!
//! Technique: greedy, as a breadth-first search by levels. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut end, mut farthest) = (0, 0, 0);
        for (at, &length) in nums[..nums.len() - 1].iter().enumerate() {
            farthest = farthest.max(at + length as usize);
            if at == end {
                (jumps, end) = (jumps + 1, farthest);
            }
        }
        jumps
    }
}
