//! The textbook search: try each column of each row, checking it against the queens above.
//!
//! Time O(n! n^2), memory O(n).

pub struct Solution;

impl Solution {
    /// # Panics
    /// Unless `n` is 0 to 18: the count for 19 does not fit an `i32`.
    pub fn total_n_queens(n: i32) -> i32 {
        assert!((0..=18).contains(&n), "n must be 0 to 18, not {n}");
        if n == 0 { 0 } else { count(n as usize, &mut Vec::new()) }
    }
}

fn count(n: usize, queens: &mut Vec<usize>) -> i32 {
    if queens.len() == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        let mut above = queens.iter().rev().zip(1..);
        if above.all(|(&other, rows_apart)| other != column && other.abs_diff(column) != rows_apart)
        {
            queens.push(column);
            total += count(n, queens);
            queens.pop();
        }
    }
    total
}
