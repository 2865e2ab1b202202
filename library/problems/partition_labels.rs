//! A piece must reach the last copy of each of its letters. Push its end out to those as you walk,
//! and cut as soon as you arrive there.
//!
//! Technique: greedy. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let mut last = [0; 26];
        for (at, letter) in s.bytes().enumerate() {
            last[usize::from(letter - b'a')] = at;
        }
        let (mut lengths, mut start, mut end) = (Vec::new(), 0, 0);
        for (at, letter) in s.bytes().enumerate() {
            end = end.max(last[usize::from(letter - b'a')]);
            if at == end {
                lengths.push((end + 1 - start) as i32);
                start = end + 1;
            }
        }
        lengths
    }
}
