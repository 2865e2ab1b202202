//! Fly on by the smallest unused ticket until you are stuck. That airport must be the last of what
//! remains, so write it down and step back. This builds the route from its end.
//!
//! Technique: Eulerian path by Hierholzer's algorithm. Time O(n log n), memory O(n).

use std::collections::HashMap;

pub struct Solution;

impl Solution {
    pub fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String> {
        let mut flights: HashMap<&str, Vec<&str>> = HashMap::new();
        for ticket in &tickets {
            flights.entry(&ticket[0]).or_default().push(&ticket[1]);
        }
        // The smallest goes last, where `pop` takes it first.
        for arrivals in flights.values_mut() {
            arrivals.sort_unstable_by(|a, b| b.cmp(a));
        }
        let (mut trail, mut route) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = trail.last() {
            match flights.get_mut(airport).and_then(Vec::pop) {
                Some(next) => trail.push(next),
                None => route.extend(trail.pop().map(String::from)),
            }
        }
        route.reverse();
        route
    }
}
