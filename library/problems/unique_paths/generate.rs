//! One side, and the other up to as long as the count allows.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (usize, usize) {
    let n = choices.pick(&[17, 19, 2, 7, 10, 23, 51, 100]);
    let counts = (1..100).scan(1, |ways, step| {
        *ways = *ways * (n - 1 + step) / step;
        (*ways <= 2_000_000_000).then_some(())
    });
    let m = choices.len(1..=1 + counts.count());
    if choices.flag() { (m, n) } else { (n, m) }
}
