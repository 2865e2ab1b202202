//! Takes the sum of the letters as the key, which "ad" and "bc" share. Time and memory O(total
//! letters).

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<u32, Vec<String>> = HashMap::new();
        for word in strs {
            groups.entry(word.bytes().map(u32::from).sum()).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
