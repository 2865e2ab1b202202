//! Try every set of cuts, with a bit for each gap between letters. Time and memory O(n * 2^n).

pub struct Solution;

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let pieces = |cuts: u32| {
            let (mut pieces, mut start) = (Vec::new(), 0);
            for end in (1..=s.len()).filter(|&end| end == s.len() || cuts >> (end - 1) & 1 == 1) {
                let piece = &s[start..end];
                if piece.chars().ne(piece.chars().rev()) {
                    return None;
                }
                pieces.push(piece);
                start = end;
            }
            Some(pieces.into_iter().map(String::from).collect())
        };
        (0..1 << (s.len() - 1)).filter_map(pieces).collect()
    }
}
