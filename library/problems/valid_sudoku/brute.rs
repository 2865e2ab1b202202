//! Compare every two cells. Time O(n^4), memory O(1), for a side of n = 9.

pub struct Solution;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let clash = |first: usize, second: usize| {
            let ((r1, c1), (r2, c2)) = ((first / 9, first % 9), (second / 9, second % 9));
            let are_related = r1 == r2 || c1 == c2 || (r1 / 3, c1 / 3) == (r2 / 3, c2 / 3);
            are_related && board[r1][c1] != '.' && board[r1][c1] == board[r2][c2]
        };
        !(0..81).any(|second| (0..second).any(|first| clash(first, second)))
    }
}
