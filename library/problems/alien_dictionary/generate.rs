//! Words sorted under a shuffled alphabet, of which two neighbours may then be swapped.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<String> {
    let mut alphabet: Vec<char> = ('a'..='z').take(choices.len(1..=26)).collect();
    for at in 0..alphabet.len() {
        alphabet.swap(at, choices.index(at + 1));
    }
    let (count, longest) = (choices.len(2..=100), choices.len(1..=100));
    let mut ranks = choices.vec(count, |choices| {
        let len = 1 + choices.index(longest);
        choices.vec(len, |choices| choices.index(alphabet.len()))
    });
    ranks.sort();
    if choices.flag() {
        let at = choices.index(count - 1);
        ranks.swap(at, at + 1);
    }
    ranks.iter().map(|word| word.iter().map(|&rank| alphabet[rank]).collect()).collect()
}
