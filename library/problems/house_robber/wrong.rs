//! Takes either the even houses or the odd ones, and so never skips two. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let from = |first: usize| nums.iter().skip(first).step_by(2).sum::<i32>();
        from(0).max(from(1))
    }
}
