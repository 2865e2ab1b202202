//! Strike out empty pairs until none is left. Time O(n^2), memory O(n).

pub struct Solution;

impl Solution {
    pub fn is_valid(mut s: String) -> bool {
        while let Some(at) = ["()", "[]", "{}"].iter().find_map(|pair| s.find(pair)) {
            s.replace_range(at..at + 2, "");
        }
        s.is_empty()
    }
}
