//! Count the meetings under way at each start. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        let under_way = |moment: i32| {
            intervals.iter().filter(|meeting| (meeting[0]..meeting[1]).contains(&moment)).count()
                as i32
        };
        intervals.iter().map(|meeting| under_way(meeting[0])).max().unwrap_or(0)
    }
}
