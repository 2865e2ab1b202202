//! Words that each differ by a letter from an earlier one, so that there are ladders. Few letters
//! give them short cuts, and one word may be taken out to break them.

use std::collections::HashSet;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (String, String, Vec<String>) {
    let (count, len) = (choices.len(2..=5000), choices.pick(&[1, 2, 3, 3, 4, 5, 7, 10, 10]));
    // The letters must make more words than are wanted, where there are enough letters for that.
    let fewest = (2..26usize).find(|it| it.pow(len as u32) > count).unwrap_or(26);
    let letters = choices.pick(&[fewest, (fewest + 1).min(26), 26]);
    let first = choices.index(27 - letters);
    let letter = |choices: &mut Choices| char::from(b'a' + (first + choices.index(letters)) as u8);
    let reach = choices.pick(&[1, 3, count]);
    let mut walk = vec![choices.vec(len, letter)];
    let (mut seen, mut words) = (HashSet::new(), Vec::new());
    let begin = String::from_iter(&walk[0]);
    while words.len() < count && walk.len() < 4 * count {
        let mut word = walk[walk.len() - 1 - choices.index(walk.len().min(reach))].clone();
        word[choices.index(len)] = letter(choices);
        if seen.insert(word.clone()) {
            words.push(String::from_iter(&word));
        }
        walk.push(word);
    }
    let end = words.iter().rfind(|&word| *word != begin).cloned();
    let end = end.unwrap_or_else(|| if begin.starts_with('a') { "b" } else { "a" }.repeat(len));
    for at in 0..words.len() {
        words.swap(at, choices.index(at + 1));
    }
    if words.len() > 1 && choices.index(4) == 3 {
        words.pop();
    }
    (begin, end, words)
}
