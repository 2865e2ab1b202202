//! Some journey from JFK uses every ticket. That is so if all of them can be reached from JFK, and
//! no airport is left more often than it is entered, where the start counts as entering JFK.

use std::collections::HashMap;

pub fn valid(tickets: Vec<Vec<String>>) -> bool {
    let mut flights: HashMap<&str, Vec<&str>> = HashMap::new();
    let mut spare = HashMap::from([("JFK", 1)]);
    for ticket in &tickets {
        flights.entry(&ticket[0]).or_default().push(&ticket[1]);
        *spare.entry(&ticket[0]).or_insert(0) -= 1;
        *spare.entry(&ticket[1]).or_insert(0) += 1;
    }
    let mut pending = vec!["JFK"];
    while let Some(airport) = pending.pop() {
        pending.extend(flights.remove(airport).unwrap_or_default());
    }
    flights.is_empty() && spare.values().all(|&count| count >= 0)
}
