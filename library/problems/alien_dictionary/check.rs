//! The words are sorted under the answer; or it is empty, and they are under none.

use std::collections::BTreeSet;

pub fn check(words: Vec<String>, answer: String) -> Result<(), String> {
    if answer.is_empty() {
        return if has_order(&words) { Err("there is such an order".to_owned()) } else { Ok(()) };
    }
    let letters: BTreeSet<char> = words.concat().chars().collect();
    if answer.chars().count() != letters.len() || letters != answer.chars().collect() {
        return Err("it must have each letter of the words once, and no other".to_owned());
    }
    let ranks = |word: &str| word.chars().map(|letter| answer.find(letter)).collect::<Vec<_>>();
    match words.windows(2).find(|pair| ranks(&pair[0]) > ranks(&pair[1])) {
        Some(pair) => Err(format!("under it {:?} comes before {:?}", pair[1], pair[0])),
        None => Ok(()),
    }
}

/// Whether no letter comes, by any chain of words, before itself.
fn has_order(words: &[String]) -> bool {
    let mut later = [0u32; 26];
    for pair in words.windows(2) {
        match pair[0].bytes().zip(pair[1].bytes()).find(|(a, b)| a != b) {
            Some((a, b)) => later[usize::from(a - b'a')] |= 1 << (b - b'a'),
            None if pair[0].len() > pair[1].len() => return false,
            None => {}
        }
    }
    for middle in 0..26 {
        for first in 0..26 {
            if later[first] >> middle & 1 == 1 {
                later[first] |= later[middle];
            }
        }
    }
    (0..26).all(|letter| later[letter] >> letter & 1 == 0)
}
