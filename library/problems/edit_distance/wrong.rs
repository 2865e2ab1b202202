//! Edits only those letters of the longer word that are outside a longest common subsequence,
//! though that may not line up in the two words. Time O(mn), memory O(n).

pub struct Solution;

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut above = vec![0; word2.len() + 1];
        for from in word1.bytes() {
            let mut row = vec![0];
            for (at, to) in word2.bytes().enumerate() {
                row.push(if from == to { above[at] + 1 } else { row[at].max(above[at + 1]) });
            }
            above = row;
        }
        word1.len().max(word2.len()) as i32 - above[word2.len()]
    }
}
