//! Spread from all the gates together. The queue holds rooms in order of distance, so the first
//! visit to a room comes from its nearest gate.
//!
//! Technique: breadth-first search from many sources. Time O(cells), memory O(cells).

use std::collections::VecDeque;

const GATE: i32 = 0;
const EMPTY: i32 = i32::MAX;

pub struct Solution;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let mut queue: VecDeque<_> = cells.filter(|&(r, c)| rooms[r][c] == GATE).collect();
        while let Some((row, column)) = queue.pop_front() {
            for (r, c) in around(row, column) {
                if r < rows && c < columns && rooms[r][c] == EMPTY {
                    rooms[r][c] = rooms[row][column] + 1;
                    queue.push_back((r, c));
                }
            }
        }
    }
}

/// The four neighbours. A step off the top or left wraps to an index that is past the end.
fn around(row: usize, column: usize) -> [(usize, usize); 4] {
    [
        (row + 1, column),
        (row.wrapping_sub(1), column),
        (row, column + 1),
        (row, column.wrapping_sub(1)),
    ]
}
