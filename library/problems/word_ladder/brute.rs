//! Keep the shortest known ladder to each word, and try to improve it from every other word, once
//! for each word that a ladder could have. Time O(n^3 * L), memory O(n).

pub struct Solution;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let is_step =
            |a: &str, b: &str| a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() == 1;
        let mut lengths: Vec<_> =
            word_list.iter().map(|word| is_step(&begin_word, word).then_some(2)).collect();
        for _ in 0..word_list.len() {
            for (at, word) in word_list.iter().enumerate() {
                let before =
                    word_list.iter().zip(&lengths).filter(|(other, _)| is_step(other, word));
                let longer = before.filter_map(|(_, length)| length.map(|length| length + 1));
                lengths[at] = longer.chain(lengths[at]).min();
            }
        }
        word_list.iter().position(|word| *word == end_word).and_then(|at| lengths[at]).unwrap_or(0)
    }
}
