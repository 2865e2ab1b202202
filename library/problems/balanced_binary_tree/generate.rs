//! A balanced tree in level order, full or sparse, which may have lost one leaf.

use std::collections::VecDeque;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Option<i32>> {
    // For each height, the numbers of nodes that a balanced tree can have.
    let mut sizes = vec![(0, 0), (1, 1)];
    for height in 2..=17 {
        sizes.push((sizes[height - 1].0 + sizes[height - 2].0 + 1, (1 << height) - 1));
    }
    let nodes = choices.len(1..=5000);
    let heights: Vec<usize> = (0..sizes.len())
        .filter(|&height| sizes[height].0 <= nodes && nodes <= sizes[height].1)
        .collect();
    let mut subtrees = VecDeque::from([(choices.pick(&heights), nodes)]);
    let (mut slots, mut cut) = (Vec::new(), choices.index(2 * nodes) + 1);
    while let Some((height, nodes)) = subtrees.pop_front() {
        let is_cut = nodes == 1 && slots.len() >= cut;
        if is_cut {
            cut = usize::MAX;
        }
        if nodes == 0 || is_cut {
            slots.push(None);
            continue;
        }
        slots.push(Some(choices.int(-10_000..=10_000)));
        let (tall, short, below) = (height - 1, height.saturating_sub(2), nodes - 1);
        let mut splits = Vec::new();
        for (left, right) in [(tall, tall), (tall, short), (short, tall)] {
            let least = sizes[left].0.max(below.saturating_sub(sizes[right].1));
            let most = sizes[left].1.min(below - sizes[right].0);
            if least <= most {
                let on_left = least + choices.index(most - least + 1);
                splits.push([(left, on_left), (right, below - on_left)]);
            }
        }
        subtrees.extend(choices.pick(&splits));
    }
    slots
}
