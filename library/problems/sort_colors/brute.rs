//! Collect each colour in turn. Time O(n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        *nums = (0..3)
            .flat_map(|colour| nums.iter().copied().filter(move |&it| it == colour))
            .collect();
    }
}
