//! Over each bar, the water rises to the lower of the tallest bars on its two sides. List those for
//! every bar. Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut tallest_left, mut tallest_right) = (height.clone(), height.clone());
        for at in 1..height.len() {
            tallest_left[at] = height[at].max(tallest_left[at - 1]);
        }
        for at in (1..height.len()).rev() {
            tallest_right[at - 1] = height[at - 1].max(tallest_right[at]);
        }
        (0..height.len()).map(|at| tallest_left[at].min(tallest_right[at]) - height[at]).sum()
    }
}
