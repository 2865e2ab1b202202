//! Stops exploring a region as soon as it finds the edge. The part that is left unseen then looks
//! surrounded by the part that was seen. Time O(cells), memory O(cells).

pub struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        let mut seen = vec![vec![false; columns]; rows];
        for start in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let (mut region, mut pending) = (Vec::new(), vec![start]);
            while let Some((r, c)) = pending.pop() {
                if board[r][c] == 'X' || seen[r][c] {
                    continue;
                }
                if r == 0 || c == 0 || r == rows - 1 || c == columns - 1 {
                    region.clear();
                    break;
                }
                seen[r][c] = true;
                region.push((r, c));
                pending.extend([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]);
            }
            for (r, c) in region {
                board[r][c] = 'X';
            }
        }
    }
}
