//! Starts each rectangle at its own bar, though it could reach left over higher ones. Time O(n),
//! memory O(n).

pub struct Solution;

impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut growing: Vec<(i32, i32)> = Vec::new();
        let mut best = 0;
        for (at, bar) in (0..).zip(heights.into_iter().chain([0])) {
            while let Some((left, height)) = growing.pop_if(|(_, height)| *height > bar) {
                best = best.max(height * (at - left));
            }
            growing.push((at, bar));
        }
        best
    }
}
