//! Search outward from every room in turn, until a gate turns up. Time O(cells^2), memory O(cells).

use std::collections::{HashSet, VecDeque};

pub struct Solution;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        for start in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(start, 0)]));
            while let Some(((r, c), steps)) = queue.pop_front() {
                if r >= rows || c >= columns || rooms[r][c] == -1 || !seen.insert((r, c)) {
                    continue;
                }
                if rooms[r][c] == 0 {
                    rooms[start.0][start.1] = steps;
                    break;
                }
                queue.extend(around(r, c).map(|next| (next, steps + 1)));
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
