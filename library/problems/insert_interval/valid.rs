//! Each interval starts after the one before it ends.

pub fn valid(intervals: Vec<Vec<i32>>, _new_interval: Vec<i32>) -> bool {
    intervals.is_sorted_by(|a, b| a[1] < b[0])
}
