//! A higher speed never takes longer, and the size of the largest pile is always fast enough. So
//! halve the range of speeds to find the first that finishes in time.
//!
//! Technique: binary search on the answer. Time O(n log m) for piles of at most m, memory O(1).

pub struct Solution;

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours_at = |speed: i32| -> i64 {
            piles.iter().map(|pile| i64::from((pile - 1) / speed + 1)).sum()
        };
        let (mut low, mut high) = (1, *piles.iter().max().expect("there is a pile"));
        while low < high {
            let middle = low + (high - low) / 2;
            if hours_at(middle) <= i64::from(h) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
