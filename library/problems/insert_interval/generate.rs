//! Short intervals with short gaps, and a new one anywhere among them.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<Vec<usize>>, Vec<usize>) {
    let (count, mut free) = (choices.len(0..=10_000), 0);
    let intervals = choices.vec(count, |choices| {
        let start = free + choices.index(4);
        free = start + 1 + choices.index(4);
        vec![start, free - 1]
    });
    let ends = [choices.index(free + 3), choices.index(free + 3)];
    (intervals, vec![ends[0].min(ends[1]), ends[0].max(ends[1])])
}
