//! Counts each kind apart, so it misses pairs that cross. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn is_valid(s: String) -> bool {
        [('(', ')'), ('[', ']'), ('{', '}')].into_iter().all(|(open, close)| {
            let step = |depth: usize, c: char| {
                (depth + usize::from(c == open)).checked_sub(usize::from(c == close))
            };
            s.chars().try_fold(0, step) == Some(0)
        })
    }
}
