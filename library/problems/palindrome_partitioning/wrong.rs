//! Fills its table of palindromes from the first start onwards, so it reads the inside of a long
//! one before that is known. Time and memory O(n * 2^n).

pub struct Solution;

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let (letters, n) = (s.as_bytes(), s.len());
        let mut is_palindrome = vec![vec![false; n]; n];
        let mut ways = vec![Vec::new(); n + 1];
        ways[0].push(Vec::new());
        for first in 0..n {
            for last in first..n {
                is_palindrome[first][last] = letters[first] == letters[last]
                    && (last - first < 3 || is_palindrome[first + 1][last - 1]);
                if is_palindrome[first][last] {
                    for mut way in ways[first].clone() {
                        way.push(s[first..=last].to_owned());
                        ways[last + 1].push(way);
                    }
                }
            }
        }
        ways.remove(n)
    }
}
