//! Matches each letter at its first chance. Time O(mn), memory O(1).

pub struct Solution;

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let (mut rest, mut matched) = (text2.as_str(), 0);
        for letter in text1.chars() {
            if let Some((_, after)) = rest.split_once(letter) {
                (rest, matched) = (after, matched + 1);
            }
        }
        matched
    }
}
