//! A text and a subsequence of it, which keeps or drops so few letters that the count must fit.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (String, String) {
    let len = choices.len(1..=1000);
    let letters = choices.pick(&["ab", "a", "aaaaaaab", "aAb", "abcxyzABCXYZ"]);
    let s = choices.vec(len, |choices| char::from(choices.pick(letters.as_bytes())));
    // No count is above the number of ways to choose that many positions.
    let binomials = (1..=len / 2).scan(1, |ways, count| {
        *ways = *ways * (len + 1 - count) / count;
        i32::try_from(*ways).ok()
    });
    let most = binomials.count();
    let few = if choices.flag() { most } else { choices.index(most + 1) };
    let kept = if choices.flag() { few.max(1) } else { len - few };
    let mut t = s.clone();
    while t.len() > kept {
        t.remove(choices.index(t.len()));
    }
    (String::from_iter(s), String::from_iter(t))
}
