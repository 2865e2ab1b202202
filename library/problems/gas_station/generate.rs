//! A lap whose tank stays above the level that it ends at, so that no other start works. It may end
//! one unit short, and then none does. The stations are then rotated.

use crate::choices::Choices;

const MOST: i32 = 10_000;

pub fn generate(choices: &mut Choices) -> (Vec<i32>, Vec<i32>) {
    let (len, last_level) = (choices.len(1..=100_000), choices.pick(&[0, 0, -1, 1, 7]));
    let (spread, spare) = (choices.pick(&[0, 1, 4, MOST]), choices.pick(&[0, 5, MOST]));
    let (mut tank, mut stations_left) = (0, len as i32);
    let mut stations = choices.vec(len, |choices| {
        stations_left -= 1;
        let (least, most) = (last_level + stations_left.min(1), last_level + stations_left * MOST);
        let gain = (tank + choices.int(-spread..=spread)).clamp(least, most) - tank;
        tank += gain;
        let both = choices.int(0..=spare.min(MOST - gain.abs()));
        (both + gain.max(0), both + (-gain).max(0))
    });
    stations.rotate_left(if choices.flag() { 1 } else { choices.index(len) });
    stations.into_iter().unzip()
}
