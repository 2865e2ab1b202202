//! A tree, in which one edge may be moved anywhere. Its edges are in any order, and either way round.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (usize, Vec<Vec<usize>>) {
    let n = choices.len(2..=2000);
    let mut names = Vec::from_iter(0..n);
    for at in 0..n {
        names.swap(at, choices.index(at + 1));
    }
    let mut edges: Vec<_> =
        (1..n).map(|node| vec![names[node], names[choices.index(node)]]).collect();
    if choices.flag() {
        edges[choices.index(n - 1)] = vec![choices.index(n), choices.index(n)];
    }
    for at in 0..n - 1 {
        edges[at].swap(0, choices.index(2));
        edges.swap(at, choices.index(at + 1));
    }
    (n, edges)
}
