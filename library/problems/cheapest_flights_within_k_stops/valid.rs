//! No two flights have the same start and the same end.

use std::collections::HashSet;

pub fn valid(_n: i32, flights: Vec<Vec<i32>>, _src: i32, _dst: i32, _k: i32) -> bool {
    let mut seen = HashSet::new();
    flights.iter().all(|flight| seen.insert((flight[0], flight[1])))
}
