//! `cargo bench` gives the figures of docs/performance.md; `cargo bench -- WORD` gives those whose
//! name has that word. Every figure is a ratio of two things measured in turn within this run.

mod collections;
mod judge;
mod languages;
mod library;
mod measure;
mod small_tests;
mod solutions;

/// Compiled apart when the benchmark runs, and modules here only to be linted.
#[allow(dead_code)]
mod baselines {
    mod allocate;
    mod injured;
    mod queens;
}

fn main() {
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (name, figures) in [
        &judge::FIGURES[..],
        &collections::FIGURES,
        &languages::FIGURES,
        &library::FIGURES,
        &small_tests::FIGURES,
        &solutions::FIGURES,
    ]
    .concat()
    {
        if name.contains(&filter) {
            println!("{name}");
            figures();
        }
    }
}
