//! Keep every path that spells the word so far. Time and memory O(cells * 3^length).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let cells: Vec<(usize, usize)> = (0..board.len())
            .flat_map(|row| (0..board[0].len()).map(move |column| (row, column)))
            .collect();
        // The last cell of each path, and the set of all its cells.
        let mut paths = HashSet::from([(None::<(usize, usize)>, 0u64)]);
        for letter in word.chars() {
            let mut longer = HashSet::new();
            for (last, used) in paths {
                for (at, &(row, column)) in cells.iter().enumerate() {
                    let is_beside =
                        last.is_none_or(|last| last.0.abs_diff(row) + last.1.abs_diff(column) == 1);
                    if is_beside && board[row][column] == letter && used >> at & 1 == 0 {
                        longer.insert((Some((row, column)), used | 1 << at));
                    }
                }
            }
            paths = longer;
        }
        !paths.is_empty()
    }
}
