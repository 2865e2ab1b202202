//! What lies under a value cannot change while it is on the stack, so the least value at or under
//! it can be stored beside it.
//!
//! Technique: stack with a running minimum. Time O(1) a call, amortised for a push, memory O(n).

struct Entry {
    value: i32,
    least: i32,
}

#[derive(Default)]
pub struct MinStack {
    entries: Vec<Entry>,
}

impl MinStack {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, val: i32) {
        let least = self.entries.last().map_or(val, |below| below.least.min(val));
        self.entries.push(Entry { value: val, least });
    }

    pub fn pop(&mut self) {
        self.entries.pop();
    }

    pub fn top(&self) -> i32 {
        self.entries.last().expect("the stack is not empty").value
    }

    pub fn get_min(&self) -> i32 {
        self.entries.last().expect("the stack is not empty").least
    }
}
