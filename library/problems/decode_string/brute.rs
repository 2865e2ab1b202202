//! Write out the last pair of brackets to open, until none is left. Time O(n (n + m)) for m letters
//! in the answer, memory O(n + m).

pub struct Solution;

impl Solution {
    pub fn decode_string(mut s: String) -> String {
        while let Some(open) = s.rfind('[') {
            let close = open + s[open..].find(']').unwrap();
            let start = s[..open].trim_end_matches(|symbol: char| symbol.is_ascii_digit()).len();
            let copies = s[open + 1..close].repeat(s[start..open].parse().unwrap());
            s.replace_range(start..=close, &copies);
        }
        s
    }
}
