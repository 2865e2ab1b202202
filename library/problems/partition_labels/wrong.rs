//! Extends a piece for the letters up to its first letter's last copy, but not for those that this
//! brings in. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let last_copy = |at: usize| s.rfind(&s[at..=at]).unwrap();
        let (mut lengths, mut start) = (Vec::new(), 0);
        while start < s.len() {
            let end = (start..=last_copy(start)).map(last_copy).fold(start, usize::max);
            lengths.push((end + 1 - start) as i32);
            start = end + 1;
        }
        lengths
    }
}
