//! Prerequisites that follow one hidden order, and sometimes one more that goes against it.

use std::collections::BTreeSet;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (usize, Vec<Vec<usize>>) {
    let courses = choices.len(2..=2000);
    let mut order = Vec::from_iter(0..courses);
    for at in 0..courses {
        order.swap(at, choices.index(at + 1));
    }
    // A short reach makes long chains, with very many ways along them.
    let (reach, each) = (choices.pick(&[1, 4, 40, courses]), choices.pick(&[1, 3, 20]));
    let pair = |choices: &mut Choices| {
        let later = 1 + choices.index(courses - 1);
        vec![order[later], order[later - 1 - choices.index(later.min(reach))]]
    };
    let mut pairs = BTreeSet::from_iter(choices.vec(courses * each, pair));
    if choices.index(3) == 2 {
        let later = 1 + choices.index(courses - 1);
        pairs.insert(vec![order[choices.index(later)], order[later]]);
    }
    let mut pairs = Vec::from_iter(pairs);
    for at in 0..pairs.len() {
        pairs.swap(at, choices.index(at + 1));
    }
    (courses, pairs)
}
