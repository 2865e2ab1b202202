//! A tree of links that reaches every node from the start, and further links at random. Those may
//! be slow, so that the quickest ways are long. One link may then be taken out.

use std::collections::BTreeMap;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (Vec<Vec<i32>>, usize, i32) {
    let n = choices.len(2..=100);
    let mut names = Vec::from_iter(1..=n as i32);
    for at in 0..n {
        names.swap(at, choices.index(at + 1));
    }
    let (reach, slowest) = (choices.pick(&[1, 3, n]), choices.pick(&[1, 10, 100]));
    let mut links = BTreeMap::new();
    for to in 1..n {
        links.insert((to - 1 - choices.index(to.min(reach)), to), choices.int(0..=slowest));
    }
    for _ in 0..choices.pick(&[0, n, 3 * n, 2 * n * n]) {
        let (from, to) = (choices.index(n), choices.index(n));
        if from != to && links.len() < 6000 {
            links.entry((from, to)).or_insert(choices.index(101) as i32);
        }
    }
    let mut times: Vec<_> = links.iter().map(|(&(u, v), &w)| vec![names[u], names[v], w]).collect();
    for at in 0..times.len() {
        times.swap(at, choices.index(at + 1));
    }
    if times.len() > 1 && choices.index(4) == 3 {
        times.pop();
    }
    (times, n, names[0])
}
