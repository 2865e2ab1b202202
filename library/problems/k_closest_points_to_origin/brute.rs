//! Sort all the points by their distances. Time O(n log n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn k_closest(mut points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let distance = |point: &[i32]| f64::from(point[0]).hypot(point[1].into());
        points.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        points.truncate(k as usize);
        points
    }
}
