//! Check every substring afresh, the longest first. Time O(n^3), memory O(1).

pub struct Solution;

impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        let is_balanced = |part: &[u8]| {
            let step = |open: u32, &bracket: &u8| {
                if bracket == b'(' { Some(open + 1) } else { open.checked_sub(1) }
            };
            part.iter().try_fold(0, step) == Some(0)
        };
        (1..=s.len()).rfind(|&len| s.as_bytes().windows(len).any(is_balanced)).unwrap_or(0) as i32
    }
}
