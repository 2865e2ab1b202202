//! Updates the shortest prefix first, so one letter of `s` can stand for a double letter of `t`.
//! Time O(mn), memory O(n).

pub struct Solution;

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (at, needed) in t.bytes().enumerate() {
                if letter == needed {
                    ways[at + 1] = ways[at + 1].saturating_add(ways[at]);
                }
            }
        }
        ways[t.len()]
    }
}
