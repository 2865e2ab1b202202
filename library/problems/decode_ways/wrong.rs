//! Reads "05" as a letter. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let (mut before, mut ways, mut previous) = (0, 1, 9);
        for digit in s.bytes().map(|byte| byte - b'0') {
            let alone = if digit > 0 { ways } else { 0 };
            let paired = if (1..=26).contains(&(10 * previous + digit)) { before } else { 0 };
            (before, ways, previous) = (ways, alone + paired, digit);
        }
        ways
    }
}
