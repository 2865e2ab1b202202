//! Keeps only each key's newest value, as if no `get` asked about the past.
//! Time O(1) a call, memory O(keys).

use std::collections::HashMap;

#[derive(Default)]
pub struct TimeMap {
    newest: HashMap<String, (i32, String)>,
}

impl TimeMap {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.newest.insert(key, (timestamp, value));
    }

    pub fn get(&self, key: String, timestamp: i32) -> String {
        match self.newest.get(&key) {
            Some((time, value)) if *time <= timestamp => value.clone(),
            _ => String::new(),
        }
    }
}
