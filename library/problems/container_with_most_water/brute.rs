//! Try every pair. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let mut most = 0;
        for j in 0..height.len() {
            for i in 0..j {
                most = most.max(height[i].min(height[j]) as usize * (j - i));
            }
        }
        most as i32
    }
}
