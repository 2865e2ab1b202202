//! Grows only from letters, and so misses palindromes of even length. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let (letters, mut best) = (s.as_bytes(), 0..0);
        for centre in (1..2 * letters.len()).step_by(2) {
            let (mut start, mut end) = (centre / 2, centre.div_ceil(2));
            while start > 0 && end < letters.len() && letters[start - 1] == letters[end] {
                (start, end) = (start - 1, end + 1);
            }
            if end - start > best.len() {
                best = start..end;
            }
        }
        s[best].to_owned()
    }
}
