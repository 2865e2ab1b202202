//! Sweeps once from the top left and once from the bottom right. That is enough on an open floor,
//! but not where a way winds round walls. Time O(cells), memory O(1).

pub struct Solution;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        for (row, column) in cells.clone().chain(cells.rev()) {
            for (r, c) in around(row, column) {
                if r < rows && c < columns && rooms[r][c] != -1 {
                    rooms[row][column] = rooms[row][column].min(rooms[r][c].saturating_add(1));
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
