//! A thin tree in level order, at the end of a chain, so that the longest path often turns far
//! below the root.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Option<i32>> {
    let nodes = choices.len(1..=10_000);
    let chain = choices.index(nodes / 4 + 1);
    let mut slots = vec![Some(choices.int(-100..=100))];
    for _ in 0..chain {
        let child = Some(choices.int(-100..=100));
        slots.extend(if choices.flag() { [child, None] } else { [None, child] });
    }
    let (mut open, mut left) = (2, nodes - 1 - chain);
    while left > 0 {
        if open > 1 && choices.flag() {
            slots.push(None);
            open -= 1;
        } else {
            slots.push(Some(choices.int(-100..=100)));
            (open, left) = (open + 1, left - 1);
        }
    }
    slots
}
