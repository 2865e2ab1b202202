//! Walk in from both ends, always on the side of the lower bar. The water level there is the
//! highest that the lower end has been so far, since a wall at least that tall stands on each side.
//!
//! Technique: two pointers. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, height.len() - 1);
        let (mut level, mut water) = (0, 0);
        while left < right {
            let lower = height[left].min(height[right]);
            level = level.max(lower);
            water += level - lower;
            if height[left] < height[right] {
                left += 1;
            } else {
                right -= 1;
            }
        }
        water
    }
}
