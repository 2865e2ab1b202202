//! A shuffled day with no clash, in which one meeting may run over.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Vec<usize>> {
    let (count, mut free) = (choices.len(1..=10_000), 0);
    let mut meetings = choices.vec(count, |choices| {
        let start = free + choices.index(2);
        free = start + 1 + choices.index(9);
        vec![start, free]
    });
    meetings[choices.index(count)][1] += choices.index(3);
    for at in 0..count {
        meetings.swap(at, choices.index(at + 1));
    }
    meetings
}
