//! A search tree in level order, in which one value may be moved a little.

use std::collections::VecDeque;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Option<i32>> {
    let nodes = choices.len(1..=10_000) as i32;
    let first = choices.pick(&[0, i32::MIN, i32::MAX - nodes]);
    let (mut slots, mut ranges) = (Vec::new(), VecDeque::from([(first, first + nodes)]));
    while let Some((low, high)) = ranges.pop_front() {
        let value = (low < high).then(|| low + choices.index((high - low) as usize) as i32);
        ranges.extend(value.into_iter().flat_map(|value| [(low, value), (value + 1, high)]));
        slots.push(value);
    }
    let at = choices.index(slots.len());
    slots[at] = slots[at].map(|value| value.saturating_add(choices.pick(&[-2, -1, 1, 2])));
    slots
}
