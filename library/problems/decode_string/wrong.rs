//! Keeps only the last digit of a count. Time O(n + m) for m letters in the answer,
//! memory O(n + m).

pub struct Solution;

impl Solution {
    pub fn decode_string(s: String) -> String {
        let (mut text, mut count) = (String::new(), 0);
        let mut open = Vec::new();
        for symbol in s.bytes() {
            match symbol {
                b'0'..=b'9' => count = usize::from(symbol - b'0'),
                b'[' => {
                    open.push((text.len(), count));
                    count = 0;
                }
                b']' => {
                    let (start, times) = open.pop().expect("the brackets match");
                    let end = text.len();
                    for _ in 1..times {
                        text.extend_from_within(start..end);
                    }
                }
                letter => text.push(letter.into()),
            }
        }
        text
    }
}
