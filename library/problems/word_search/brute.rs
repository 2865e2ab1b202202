//! Keep the path as a list, and look through it at each step. Time O(cells * 3^length * length),
//! memory O(length).

pub struct Solution;

impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let (word, columns) = (Vec::from_iter(word.chars()), board[0].len());
        (0..board.len() * columns)
            .any(|cell| extends(&board, &word, &mut Vec::new(), (cell / columns, cell % columns)))
    }
}

fn extends(
    board: &[Vec<char>],
    word: &[char],
    path: &mut Vec<(usize, usize)>,
    cell: (usize, usize),
) -> bool {
    let (row, column) = cell;
    let letter = board.get(row).and_then(|cells| cells.get(column));
    if letter != Some(&word[path.len()]) || path.contains(&cell) {
        return false;
    }
    path.push(cell);
    let around = [
        (row + 1, column),
        (row.wrapping_sub(1), column),
        (row, column + 1),
        (row, column.wrapping_sub(1)),
    ];
    let found =
        path.len() == word.len() || around.into_iter().any(|next| extends(board, word, path, next));
    path.pop();
    found
}
