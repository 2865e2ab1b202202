//! Search for all the words at once: walk the board and a trie of the words in step, and turn back
//! where no word goes on. A branch whose words have all been found is cut off.
//!
//! Time O(cells * 3^length) at worst, memory O(total letters).

use std::collections::BTreeMap;

pub struct Solution;

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut trie = Trie::default();
        for word in words {
            let end = word
                .chars()
                .fold(&mut trie, |node, letter| node.children.entry(letter).or_default());
            end.word = Some(word);
        }
        let mut found = Vec::new();
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                collect(&mut board, row, column, &mut trie, &mut found);
            }
        }
        found
    }
}

#[derive(Default)]
struct Trie {
    word: Option<String>,
    children: BTreeMap<char, Trie>,
}

/// Takes the words under `parent` that go on through this cell. A cell is blanked while it is in use.
fn collect(
    board: &mut [Vec<char>],
    row: usize,
    column: usize,
    parent: &mut Trie,
    found: &mut Vec<String>,
) {
    let Some(&letter) = board.get(row).and_then(|cells| cells.get(column)) else { return };
    let Some(node) = parent.children.get_mut(&letter) else { return };
    found.extend(node.word.take());
    board[row][column] = ' ';
    for (row, column) in [
        (row + 1, column),
        (row.wrapping_sub(1), column),
        (row, column + 1),
        (row, column.wrapping_sub(1)),
    ] {
        collect(board, row, column, node, found);
    }
    board[row][column] = letter;
    if node.children.is_empty() {
        parent.children.remove(&letter);
    }
}
