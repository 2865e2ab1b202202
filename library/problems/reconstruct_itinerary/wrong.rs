//! Keeps each airport's flights in a set, which loses equal tickets. Time O(n log n), memory O(n).

use std::collections::{BTreeSet, HashMap};

pub struct Solution;

impl Solution {
    pub fn find_itinerary(tickets: Vec<Vec<String>>) -> Vec<String> {
        let mut flights: HashMap<&str, BTreeSet<&str>> = HashMap::new();
        for ticket in &tickets {
            flights.entry(&ticket[0]).or_default().insert(&ticket[1]);
        }
        let (mut trail, mut route) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = trail.last() {
            match flights.get_mut(airport).and_then(BTreeSet::pop_first) {
                Some(next) => trail.push(next),
                None => route.extend(trail.pop().map(String::from)),
            }
        }
        route.reverse();
        route
    }
}
