//! Misses a word that stands before its own prefix, as "ab" before "a". Time O(total letters),
//! memory O(1).

use std::collections::{BTreeMap, BTreeSet};

pub struct Solution;

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut before: BTreeMap<char, BTreeSet<char>> =
            words.concat().chars().map(|letter| (letter, BTreeSet::new())).collect();
        for pair in words.windows(2) {
            if let Some((first, second)) =
                pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b)
            {
                before.entry(second).or_default().insert(first);
            }
        }
        let mut alphabet = String::new();
        while let Some((&letter, _)) = before.iter().find(|(_, earlier)| earlier.is_empty()) {
            alphabet.push(letter);
            before.remove(&letter);
            for earlier in before.values_mut() {
                earlier.remove(&letter);
            }
        }
        if before.is_empty() { alphabet } else { String::new() }
    }
}
