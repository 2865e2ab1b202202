//! At most one station is a start that gets round.

pub fn valid(gas: Vec<i64>, cost: Vec<i64>) -> bool {
    // Over two laps, a start works if the running total never falls below what it was there.
    let gains = gas.iter().zip(&cost).map(|(fuel, used)| fuel - used);
    let (mut level, mut lowest_later, mut starts) = (0, 0, 0);
    for (back, gain) in gains.clone().chain(gains).rev().enumerate() {
        level -= gain;
        starts += usize::from(back >= gas.len() && level <= lowest_later);
        lowest_later = lowest_later.min(level);
    }
    starts <= 1
}
