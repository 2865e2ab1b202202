//! Try every run of bars, keeping its lowest as it grows. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut best = 0;
        for start in 0..heights.len() {
            let mut lowest = i32::MAX;
            for (width, &height) in (1..).zip(&heights[start..]) {
                lowest = lowest.min(height);
                best = best.max(lowest * width);
            }
        }
        best
    }
}
