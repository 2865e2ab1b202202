//! Test every stretch, the longest first. Time O(n^3), memory O(1).

pub struct Solution;

impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let mut stretches = (1..=s.len())
            .rev()
            .flat_map(|len| (0..=s.len() - len).map(move |start| start..start + len));
        let longest = stretches.find(|at| s[at.clone()].bytes().eq(s[at.clone()].bytes().rev()));
        s[longest.unwrap_or(0..0)].to_owned()
    }
}
