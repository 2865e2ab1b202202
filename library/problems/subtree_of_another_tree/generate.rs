//! A tree, and one small enough to be in it by chance.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<Option<i32>>, Vec<Option<i32>>) {
    let (nodes, fewer) = (choices.len(1..=2000), 1 + choices.index(4));
    (tree(choices, nodes), tree(choices, fewer))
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
