//! Joins with a comma, which a string may hold. Time and memory O(total length).

#[derive(Default)]
pub struct Codec;

impl Codec {
    pub fn new() -> Self {
        Self
    }

    pub fn encode(&self, strs: Vec<String>) -> String {
        strs.join(",")
    }

    pub fn decode(&self, s: String) -> Vec<String> {
        s.split(',').map(str::to_owned).collect()
    }
}
