//! For one letter after another, strike out the windows that do not have it as often as `p` does.
//! Time O(m + n) for each of the 26 letters, memory O(n).

pub struct Solution;

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let mut starts = Vec::from_iter(0..(s.len() + 1).saturating_sub(p.len()));
        for letter in 'a'..='z' {
            // `before[at]` is how often the letter occurs before that position.
            let mut before = vec![0];
            for (at, other) in s.chars().enumerate() {
                before.push(before[at] + usize::from(other == letter));
            }
            let wanted = p.matches(letter).count();
            starts.retain(|&start| before[start + p.len()] - before[start] == wanted);
        }
        starts.into_iter().map(|start| start as i32).collect()
    }
}
