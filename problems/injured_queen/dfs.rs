//! The textbook search: try each column of each row, checking it against the queens above. It
//! visits every placement, so each further row costs about n times as much.
//!
//! Time O(n! n^2), memory O(n).

pub struct Solution;

/// Queens on one diagonal attack each other unless they are this many rows apart.
const SAFE_DISTANCE: usize = 3;

impl Solution {
    /// # Panics
    /// Unless `n` is 0 to 21: the count for 22 does not fit an `i64`.
    pub fn count_placements(n: i32) -> i64 {
        assert!((0..=21).contains(&n), "n must be 0 to 21, not {n}");
        if n == 0 { 0 } else { count(n as usize, &mut Vec::new()) }
    }
}

fn count(n: usize, queens: &mut Vec<usize>) -> i64 {
    if queens.len() == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        let is_attacked = queens.iter().rev().zip(1..).any(|(&other, rows_apart)| {
            other == column || (other.abs_diff(column) == rows_apart && rows_apart < SAFE_DISTANCE)
        });
        if !is_attacked {
            queens.push(column);
            total += count(n, queens);
            queens.pop();
        }
    }
    total
}
