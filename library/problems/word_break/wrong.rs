//! Always takes the longest word that fits. Time O(n * total letters of the words), memory O(1).

pub struct Solution;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut rest = s.as_str();
        while let Some(len) =
            word_dict.iter().filter(|word| rest.starts_with(*word)).map(String::len).max()
        {
            rest = &rest[len..];
        }
        rest.is_empty()
    }
}
