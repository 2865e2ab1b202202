//! The same search as `dfs.rs`, but the attacked squares of a row are one bitmask: the used
//! columns, the last queen shifted by one, and the queen before it shifted by two.
//!
//! Time O(n!), memory O(n).

pub struct Solution;

impl Solution {
    /// # Panics
    /// Unless `n` is 0 to 21: the count for 22 does not fit an `i64`.
    pub fn count_placements(n: i32) -> i64 {
        assert!((0..=21).contains(&n), "n must be 0 to 21, not {n}");
        if n == 0 { 0 } else { count((1 << n) - 1, 0, 0) }
    }
}

fn count(unused: u32, last: u32, before: u32) -> i64 {
    let mut free = unused & !(last << 1 | last >> 1 | before << 2 | before >> 2);
    let mut total = i64::from(unused == 0);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        total += count(unused ^ queen, queen, last);
    }
    total
}
