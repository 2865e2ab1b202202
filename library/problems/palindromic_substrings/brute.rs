//! Test every stretch. Time O(n^3), memory O(1).

pub struct Solution;

impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let stretches = (1..=s.len()).flat_map(|len| s.as_bytes().windows(len));
        stretches.filter(|stretch| stretch.iter().eq(stretch.iter().rev())).count() as i32
    }
}
