//! Records a repeated minimum only once, so popping one copy forgets the others.
//! Time O(1) a call, memory O(n).

#[derive(Default)]
pub struct MinStack {
    values: Vec<i32>,
    minimums: Vec<i32>,
}

impl MinStack {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, val: i32) {
        self.values.push(val);
        if val < self.get_min() {
            self.minimums.push(val);
        }
    }

    pub fn pop(&mut self) {
        if self.values.pop() == Some(self.get_min()) {
            self.minimums.pop();
        }
    }

    pub fn top(&self) -> i32 {
        self.values[self.values.len() - 1]
    }

    pub fn get_min(&self) -> i32 {
        self.minimums.last().copied().unwrap_or(i32::MAX)
    }
}
