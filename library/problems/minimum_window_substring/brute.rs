//! From each start, read on until nothing is missing. Time O(m (m + n)), memory O(1).

pub struct Solution;

impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        let from = |start: usize| {
            let (mut needed, mut missing) = ([0i32; 256], t.len());
            t.bytes().for_each(|letter| needed[usize::from(letter)] += 1);
            let completes = |letter: u8| {
                missing -= usize::from(needed[usize::from(letter)] > 0);
                needed[usize::from(letter)] -= 1;
                missing == 0
            };
            Some(&s[start..=start + s[start..].bytes().position(completes)?])
        };
        (0..s.len()).filter_map(from).min_by_key(|window| window.len()).unwrap_or("").to_owned()
    }
}
