//! Compare every pair. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn can_attend_meetings(intervals: Vec<Vec<i32>>) -> bool {
        (0..intervals.len()).all(|at| {
            intervals[..at]
                .iter()
                .all(|other| other[1] <= intervals[at][0] || intervals[at][1] <= other[0])
        })
    }
}
