//! Two words are neighbours if they share a pattern with one letter hidden, such as `c*t`. Search
//! outward from the first word, so that each word is first reached by its shortest ladder.
//!
//! Technique: breadth-first search. Time O(n * L^2), memory O(n * L^2), for n words of L letters.

use std::collections::{HashMap, HashSet, VecDeque};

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
        let mut queue = VecDeque::from([(begin_word.as_str(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length;
            }
            // A pattern has nothing new to give after its first use, so it is removed.
            for next in patterns(word).filter_map(|pattern| fitting.remove(&pattern)).flatten() {
                if seen.insert(next) {
                    queue.push_back((next, length + 1));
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
