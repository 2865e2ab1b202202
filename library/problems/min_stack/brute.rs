//! Look through the whole stack for each minimum. Time O(n) to find it, memory O(n).

#[derive(Default)]
pub struct MinStack {
    values: Vec<i32>,
}

impl MinStack {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, val: i32) {
        self.values.push(val);
    }

    pub fn pop(&mut self) {
        self.values.pop();
    }

    pub fn top(&self) -> i32 {
        self.values[self.values.len() - 1]
    }

    pub fn get_min(&self) -> i32 {
        self.values.iter().fold(i32::MAX, |least, &value| least.min(value))
    }
}
