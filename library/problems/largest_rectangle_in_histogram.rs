//! Keep the rectangles that can still grow to the right, the highest on top. A bar ends those that
//! are at least as high, and its own rectangle starts where the widest of them did.
//!
//! Technique: monotonic stack. Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut growing: Vec<(i32, i32)> = Vec::new();
        let mut best = 0;
        // A last bar of height 0 ends every rectangle that is left.
        for (at, bar) in (0..).zip(heights.into_iter().chain([0])) {
            let mut start = at;
            while let Some((left, height)) = growing.pop_if(|(_, height)| *height >= bar) {
                best = best.max(height * (at - left));
                start = left;
            }
            growing.push((start, bar));
        }
        best
    }
}
