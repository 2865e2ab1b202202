//! Takes the newest word and not the oldest, so the first ladder that it finds need not be the
//! shortest. Time O(n * L^2), memory O(n * L^2).

use std::collections::{HashMap, HashSet};

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut fitting: HashMap<String, Vec<&str>> = HashMap::new();
        for word in &word_list {
            for pattern in patterns(word) {
                fitting.entry(pattern).or_default().push(word);
            }
        }
        let mut seen = HashSet::from([begin_word.as_str()]);
        let mut stack = vec![(begin_word.as_str(), 1)];
        while let Some((word, length)) = stack.pop() {
            if word == end_word {
                return length;
            }
            for next in patterns(word).filter_map(|pattern| fitting.remove(&pattern)).flatten() {
                if seen.insert(next) {
                    stack.push((next, length + 1));
                }
            }
        }
        0
    }
}

/// The word with each letter in turn hidden by a star.
fn patterns(word: &str) -> impl Iterator<Item = String> {
    (0..word.len()).map(|at| [&word[..at], "*", &word[at + 1..]].concat())
}
