//! Count the letters of every stretch. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let mut longest = 0;
        for start in 0..s.len() {
            let (mut counts, mut commonest) = ([0; 256], 0);
            for (len, letter) in (1..).zip(s[start..].bytes()) {
                counts[usize::from(letter)] += 1;
                commonest = commonest.max(counts[usize::from(letter)]);
                if len - commonest <= k {
                    longest = longest.max(len);
                }
            }
        }
        longest
    }
}
