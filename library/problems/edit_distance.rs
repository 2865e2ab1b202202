//! Between two prefixes, the last letter of one is deleted, that of the other is inserted, or the
//! two are paired. Each leaves a shorter pair, in this row of the table or the one above.
//!
//! Technique: dynamic programming on pairs of prefixes. Time O(mn), memory O(n).

pub struct Solution;

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut above: Vec<i32> = (0..=word2.len() as i32).collect();
        for from in word1.bytes() {
            let mut row = vec![above[0] + 1];
            for (at, to) in word2.bytes().enumerate() {
                let (deleted, inserted) = (above[at + 1] + 1, row[at] + 1);
                let paired = above[at] + i32::from(from != to);
                row.push(paired.min(deleted).min(inserted));
            }
            above = row;
        }
        above[word2.len()]
    }
}
