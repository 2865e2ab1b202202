//! Look through every `set` for each `get`. Time O(n) to get, memory O(n).

#[derive(Default)]
pub struct TimeMap {
    sets: Vec<(String, String, i32)>,
}

impl TimeMap {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.sets.push((key, value, timestamp));
    }

    pub fn get(&self, key: String, timestamp: i32) -> String {
        let known = self.sets.iter().filter(|(name, _, time)| *name == key && *time <= timestamp);
        known.max_by_key(|(_, _, time)| time).map(|(_, value, _)| value.clone()).unwrap_or_default()
    }
}
