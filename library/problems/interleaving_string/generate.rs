//! Two strings woven together, and often spoilt by one edit. Few letters give many ways to start.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (String, String, String) {
    let letters = choices.pick(&["ab", "a", "aaaaaaab", "abc", "abcdefghijklmnopqrstuvwxyz"]);
    let [a, b] = [(); 2].map(|()| {
        let len = choices.len(0..=100);
        choices.vec(len, |choices| char::from(choices.pick(letters.as_bytes())))
    });
    let (mut rests, mut whole) = ([a.iter(), b.iter()], Vec::new());
    while let Some(&letter) = rests[choices.index(2)].next() {
        whole.push(letter);
    }
    whole.extend(rests.into_iter().flatten());
    if let Some(last) = whole.len().checked_sub(1) {
        match choices.index(6) {
            0 | 1 => {}
            2 | 3 => whole.swap(choices.index(last + 1), choices.index(last + 1)),
            4 => whole[last] = 'z',
            _ => whole.truncate(last),
        }
    }
    [a, b, whole].map(String::from_iter).into()
}
