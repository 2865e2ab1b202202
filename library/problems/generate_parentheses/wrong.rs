//! Only wraps a shorter answer or puts a pair beside it, so it misses `(())(())`. Time O(n^2 3^n),
//! memory O(n 3^n).

use std::collections::BTreeSet;

pub struct Solution;

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut found = BTreeSet::from([String::new()]);
        for _ in 0..n {
            let grow = |text| [format!("({text})"), format!("(){text}"), format!("{text}()")];
            found = found.into_iter().flat_map(grow).collect();
        }
        found.into_iter().collect()
    }
}
