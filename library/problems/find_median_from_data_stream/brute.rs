//! Sort a copy for each median. Time O(n log n) to find, memory O(n).

#[derive(Default)]
pub struct MedianFinder {
    numbers: Vec<i32>,
}

impl MedianFinder {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_num(&mut self, num: i32) {
        self.numbers.push(num);
    }

    pub fn find_median(&self) -> f64 {
        let mut sorted = self.numbers.clone();
        sorted.sort();
        f64::from(sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
    }
}
