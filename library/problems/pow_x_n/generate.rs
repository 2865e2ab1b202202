//! An exponent of any size, and a base whose power is neither too large nor lost in the tolerance.
//! Sometimes the base is a plain one instead, whose power may vanish.

use crate::choices::Choices;

pub fn generate(choices: &mut Choices) -> (f64, i32) {
    let reach = choices.pick(&[12, 1000, 1_000_000, i32::MAX]);
    let n = choices.int(-reach - 1..=reach);
    let sign = choices.pick(&[1.0, -1.0]);
    if choices.index(4) == 3 {
        let size: f64 = choices.pick(&[1.0, 2.0, 99.0, 1.00001]);
        return (sign * if n > 0 { 1.0 / size } else { size }, n);
    }
    let power = 10f64.powf(f64::from(choices.int(-300..=399)) / 100.0);
    let size = if n == 0 { power } else { power.powf(1.0 / f64::from(n)) };
    // A larger exponent needs a base nearer to 1, and so more decimals.
    let scale = 10f64.powi(n.unsigned_abs().max(1).ilog10() as i32 + 4);
    let size = (size.min(99.0) * scale).round() / scale;
    (sign * if size.powf(n.into()) <= 1e4 { size } else { 1.0 }, n)
}
