//! Prerequisites that follow one hidden order, and sometimes one more that may not.

use std::collections::BTreeSet;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (usize, Vec<Vec<usize>>) {
    let courses = choices.len(2..=2000);
    let mut order = Vec::from_iter(0..courses);
    for at in 0..courses {
        order.swap(at, choices.index(at + 1));
    }
    let count = choices.len(0..=4999);
    let mut pairs = choices.vec(count, |choices| {
        let later = 1 + choices.index(courses - 1);
        vec![order[later], order[later - 1 - choices.index(later.min(4))]]
    });
    if choices.flag() {
        pairs.push(vec![choices.index(courses), choices.index(courses)]);
    }
    (courses, BTreeSet::from_iter(pairs).into_iter().collect())
}
