//! Cars that would arrive at nearly or exactly the same time, in a random order.

use crate::choices::Choices;

const MOST: i32 = 1_000_000;

pub fn generate(choices: &mut Choices) -> (i32, Vec<i32>, Vec<i32>) {
    let count = choices.len(1..=100_000);
    let widest_gap = choices.pick(&[1, 3, MOST]).min(MOST / count as i32);
    let mut distance = choices.int(0..=MOST - widest_gap * count as i32);
    let (hours, pace) = (choices.int(1..=4), choices.int(1..=4));
    let (offset, spread) = (choices.int(-2..=2), choices.pick(&[0, 1, 3, 1000]));
    let mut cars = choices.vec(count, |choices| {
        distance += choices.int(1..=widest_gap);
        let speed = distance * pace / hours + offset + choices.int(-spread..=spread);
        (distance, speed.clamp(1, MOST))
    });
    let target = choices.int(distance..=MOST);
    for last in 1..count {
        cars.swap(last, last - choices.index(last + 1));
    }
    let (position, speed) =
        cars.into_iter().map(|(distance, speed)| (target - distance, speed)).unzip();
    (target, position, speed)
}
