//! Try all three edits at each difference, remembering nothing. Time O(3^(m + n)), memory O(m + n).

pub struct Solution;

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        distance(word1.as_bytes(), word2.as_bytes())
    }
}

fn distance(a: &[u8], b: &[u8]) -> i32 {
    match (a, b) {
        ([], rest) | (rest, []) => rest.len() as i32,
        ([x, a @ ..], [y, b @ ..]) if x == y => distance(a, b),
        _ => 1 + distance(&a[1..], &b[1..]).min(distance(&a[1..], b)).min(distance(a, &b[1..])),
    }
}
