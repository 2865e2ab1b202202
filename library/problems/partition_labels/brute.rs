//! Cut wherever the two sides have no letter in common. Time O(n^3), memory O(1).

pub struct Solution;

impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let can_cut = |&at: &usize| !s[..at].chars().any(|letter| s[at..].contains(letter));
        let cuts = Vec::from_iter((0..=s.len()).filter(can_cut));
        cuts.windows(2).map(|pair| (pair[1] - pair[0]) as i32).collect()
    }
}
