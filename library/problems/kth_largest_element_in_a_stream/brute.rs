//! Keep every number, in sorted order. Time O(n) to add, memory O(n).

pub struct KthLargest {
    k: usize,
    sorted: Vec<i32>,
}

impl KthLargest {
    pub fn new(k: i32, mut nums: Vec<i32>) -> Self {
        nums.sort();
        Self { k: k as usize, sorted: nums }
    }

    pub fn add(&mut self, val: i32) -> i32 {
        let at = self.sorted.partition_point(|&number| number < val);
        self.sorted.insert(at, val);
        self.sorted[self.sorted.len() - self.k]
    }
}
