//! The first piece is some prefix that is a palindrome. Try each, and cut the rest in the same way.
//!
//! Technique: backtracking. Time O(n * 2^n), memory O(n) beside the answer.

pub struct Solution;

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut ways = Vec::new();
        cut(&s, &mut Vec::new(), &mut ways);
        ways
    }
}

fn cut(rest: &str, pieces: &mut Vec<String>, ways: &mut Vec<Vec<String>>) {
    if rest.is_empty() {
        return ways.push(pieces.clone());
    }
    for len in 1..=rest.len() {
        let (piece, after) = rest.split_at(len);
        if piece.bytes().eq(piece.bytes().rev()) {
            pieces.push(piece.to_owned());
            cut(after, pieces, ways);
            pieces.pop();
        }
    }
}
