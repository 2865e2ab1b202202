//! Swims only downward and to the right. Time O(n^2), memory O(n).

pub struct Solution;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let mut levels = vec![i32::MAX; grid.len()];
        levels[0] = 0;
        for row in &grid {
            let mut left = i32::MAX;
            for (level, &height) in levels.iter_mut().zip(row) {
                left = height.max(left.min(*level));
                *level = left;
            }
        }
        levels[grid.len() - 1]
    }
}
