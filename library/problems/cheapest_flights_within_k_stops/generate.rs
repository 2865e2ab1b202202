//! Cities in a hidden row, with a flight from each to the next and others at random. Long flights
//! may cost more than the short ones that they skip, so that each stop saves money and the limit
//! matters.

use std::collections::BTreeSet;

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (usize, Vec<Vec<usize>>, usize, usize, usize) {
    let n = choices.len(3..=100);
    let mut names = Vec::from_iter(0..n);
    for at in 0..n {
        names.swap(at, choices.index(at + 1));
    }
    let (reach, noise) = (choices.pick(&[2, 4, n]), choices.pick(&[2, 10, 10_000]));
    let mut pairs = BTreeSet::from_iter((1..n).map(|to| (to - 1, to)));
    for _ in 0..choices.pick(&[n, 3 * n, n * n]) {
        let from = choices.index(n);
        let to = choices.index(n.min(from + reach + 1));
        if from != to && pairs.len() < n * (n - 1) / 2 {
            pairs.insert((from, to));
        }
    }
    // With no flight into the goal, a search that forgets where it has been tries every way.
    let is_cut_off = choices.index(6) == 5;
    let mut flights = Vec::new();
    for (from, to) in pairs.into_iter().filter(|&(_, to)| !is_cut_off || to < n - 1) {
        let price = from.abs_diff(to).pow(2) + choices.index(noise);
        flights.push(vec![names[from], names[to], price.min(10_000)]);
    }
    for at in 0..flights.len() {
        flights.swap(at, choices.index(at + 1));
    }
    (n, flights, names[0], names[n - 1], choices.index(n))
}
