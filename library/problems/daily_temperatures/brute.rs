//! For each day, list all the later and warmer days, and take the first. Time O(n^2), memory O(n).

pub struct Solution;

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let days = 0..temperatures.len();
        let wait = |day: usize| {
            let is_warmer = |&later: &usize| temperatures[later] > temperatures[day];
            let warmer: Vec<usize> = (day + 1..days.end).filter(is_warmer).collect();
            warmer.first().map_or(0, |first| (first - day) as i32)
        };
        days.clone().map(wait).collect()
    }
}
