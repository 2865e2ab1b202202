//! No two links have the same start and the same end.

use std::collections::HashSet;

pub fn valid(times: Vec<Vec<i32>>, _n: i32, _k: i32) -> bool {
    let mut seen = HashSet::new();
    times.iter().all(|link| seen.insert((link[0], link[1])))
}
