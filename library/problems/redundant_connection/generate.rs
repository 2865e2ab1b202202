//! A cycle of any length with trees hanging from it. The nodes and the edges are in any order.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> Vec<Vec<usize>> {
    let n = choices.len(3..=1000);
    let mut names = Vec::from_iter(1..=n);
    for at in 0..n {
        names.swap(at, choices.index(at + 1));
    }
    let (cycle, reach) = (3 + choices.index(n - 2), choices.pick(&[1, 3, n]));
    let mut edges = Vec::new();
    for node in 0..n {
        let other = if node < cycle {
            (node + 1) % cycle
        } else {
            node - 1 - choices.index(node.min(reach))
        };
        edges.push(vec![names[node].min(names[other]), names[node].max(names[other])]);
        edges.swap(node, choices.index(node + 1));
    }
    edges
}
