//! The times of the sets only rise, so each key's history is sorted as it grows, and can be halved.
//!
//! Technique: hash map with binary search. Time O(1) to set and O(log n) to get, memory O(n).

use std::collections::HashMap;

#[derive(Default)]
pub struct TimeMap {
    histories: HashMap<String, Vec<(i32, String)>>,
}

impl TimeMap {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.histories.entry(key).or_default().push((timestamp, value));
    }

    pub fn get(&self, key: String, timestamp: i32) -> String {
        let Some(history) = self.histories.get(&key) else { return String::new() };
        let known = history.partition_point(|&(time, _)| time <= timestamp);
        history[..known].last().map(|(_, value)| value.clone()).unwrap_or_default()
    }
}
