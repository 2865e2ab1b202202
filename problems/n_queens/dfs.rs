//! The textbook search: try each column of each row, checking it against the queens above.
//!
//! Time O(n! n^2), memory O(n) besides the boards.

pub struct Solution;

impl Solution {
    /// # Panics
    /// Unless `n` is 0 to 14: more boards would not fit in memory.
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        assert!((0..=14).contains(&n), "n must be 0 to 14, not {n}");
        let mut boards = Vec::new();
        if n > 0 {
            search(n as usize, &mut Vec::new(), &mut boards);
        }
        boards
    }
}

fn search(n: usize, queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
    if queens.len() == n {
        let draw = |&queen: &usize| (0..n).map(|at| if at == queen { 'Q' } else { '.' }).collect();
        boards.push(queens.iter().map(draw).collect());
        return;
    }
    for column in 0..n {
        let mut above = queens.iter().rev().zip(1..);
        if above.all(|(&other, rows_apart)| other != column && other.abs_diff(column) != rows_apart)
        {
            queens.push(column);
            search(n, queens, boards);
            queens.pop();
        }
    }
}
