//! Follow the rain from every cell. Time O(cells^2), memory O(cells).

use std::collections::HashSet;

pub struct Solution;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let reaches_both = |start: &(usize, usize)| {
            let (mut seen, mut pending) = (HashSet::from([*start]), vec![*start]);
            while let Some((row, column)) = pending.pop() {
                let around = [
                    (row + 1, column),
                    (row.wrapping_sub(1), column),
                    (row, column + 1),
                    (row, column.wrapping_sub(1)),
                ];
                pending.extend(around.into_iter().filter(|&(r, c)| {
                    r < rows
                        && c < columns
                        && heights[r][c] <= heights[row][column]
                        && seen.insert((r, c))
                }));
            }
            seen.iter().any(|&(r, c)| r == 0 || c == 0)
                && seen.iter().any(|&(r, c)| r == rows - 1 || c == columns - 1)
        };
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        cells.filter(reaches_both).map(|(row, column)| vec![row as i32, column as i32]).collect()
    }
}
