//! A symmetric tree in level order, in which one value or one link may then be changed.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Option<i32>> {
    let half = choices.len(1..=499);
    let mut left = levels(choices, half);
    let mut right: Vec<Vec<_>> =
        left.iter().map(|level| level.iter().rev().copied().collect()).collect();
    let side = if choices.flag() { &mut left } else { &mut right };
    let depth = choices.index(side.len());
    let (at, width) = (choices.index(side[depth].len()), side[depth].len());
    match choices.index(6) {
        2 => side[depth][at] = side[depth][at].map(|value| value ^ 1),
        3 | 4 => side[depth].swap(at, (at + 1) % width),
        5 => {
            // The last level has only gaps, so a node there is a new leaf.
            let last = side.last_mut().expect("there is a level");
            let at = choices.index(last.len());
            last[at] = Some(0);
        }
        _ => {}
    }
    let below = left.into_iter().zip(right).flat_map(|(left, right)| [left, right].concat());
    [Some(choices.int(-100..=100))].into_iter().chain(below).collect()
}

/// The levels of a tree, with their gaps. Few different values leave only the shape to tell by.
fn levels(choices: &mut Choices, mut nodes: usize) -> Vec<Vec<Option<i32>>> {
    let (least, most) = choices.pick(&[(0, 0), (0, 1), (-100, 99)]);
    let (mut levels, mut width) = (Vec::new(), 1);
    while width > 0 {
        let mut level = vec![None; width];
        let tries = (1 + choices.index(2 * width)).min(nodes);
        for _ in 0..tries {
            level[choices.index(width)] = Some(choices.int(least..=most));
        }
        let filled = level.iter().flatten().count();
        (nodes, width) = (nodes - filled, 2 * filled);
        levels.push(level);
    }
    levels
}
