//! A tree, and the same one, one with a node changed, or another as large.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<Option<i32>>, Vec<Option<i32>>) {
    let nodes = choices.len(1..=100);
    let p = tree(choices, nodes);
    let mut q = if choices.index(3) == 2 { tree(choices, nodes) } else { p.clone() };
    let at = choices.index(q.len());
    q[at] = q[at].map(|value| value + choices.int(0..=1));
    (p, q)
}

/// A tree in level order, with values of 0 to 2 so that its parts often match.
fn tree(choices: &mut Choices, nodes: usize) -> Vec<Option<i32>> {
    let (mut slots, mut open, mut left) = (Vec::new(), 1, nodes);
    while left > 0 {
        if open > 1 && choices.index(3) == 2 {
            slots.push(None);
            open -= 1;
        } else {
            slots.push(Some(choices.int(0..=2)));
            (open, left) = (open + 1, left - 1);
        }
    }
    slots
}
