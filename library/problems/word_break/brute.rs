//! Try every first word, remembering nothing. Time O(2^n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        can_cut(&s, &word_dict)
    }
}

fn can_cut(text: &str, words: &[String]) -> bool {
    text.is_empty()
        || words.iter().any(|word| text.strip_prefix(word).is_some_and(|rest| can_cut(rest, words)))
}
