//! The opposite corner fixes a square, and lies on a diagonal through the given point. Any copy of
//! each of the three corners will do, so their counts multiply.
//!
//! Technique: hash map of counts. Time O(1) to add and O(n) to count, memory O(n), for n different
//! points.

use std::collections::HashMap;

#[derive(Default)]
pub struct DetectSquares {
    copies: HashMap<(i32, i32), i32>,
}

impl DetectSquares {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, point: Vec<i32>) {
        *self.copies.entry((point[0], point[1])).or_insert(0) += 1;
    }

    pub fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let copies_at = |corner| self.copies.get(&corner).copied().unwrap_or(0);
        let mut squares = 0;
        for (&(far_x, far_y), copies) in &self.copies {
            if far_x != x && (far_x - x).abs() == (far_y - y).abs() {
                squares += copies * copies_at((x, far_y)) * copies_at((far_x, y));
            }
        }
        squares
    }
}
