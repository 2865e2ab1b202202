//! Decide whether each suffix of the pattern matches each suffix of the text, the shortest first. A
//! starred character is either skipped, or takes one letter and stays.
//!
//! Technique: dynamic programming on pairs of suffixes. Time O(mn), memory O(mn).

pub struct Solution;

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let (text, pattern) = (s.as_bytes(), p.as_bytes());
        let mut matches = vec![vec![false; pattern.len() + 1]; text.len() + 1];
        matches[text.len()][pattern.len()] = true;
        for i in (0..=text.len()).rev() {
            for (j, &symbol) in pattern.iter().enumerate().rev() {
                let fits = text.get(i).is_some_and(|&letter| symbol == letter || symbol == b'.');
                matches[i][j] = if pattern.get(j + 1) == Some(&b'*') {
                    matches[i][j + 2] || (fits && matches[i + 1][j])
                } else {
                    fits && matches[i + 1][j + 1]
                };
            }
        }
        matches[0][0]
    }
}
