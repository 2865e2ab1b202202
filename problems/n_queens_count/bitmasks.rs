//! The same search as `dfs.rs`, but the attacked squares of a row are three bitmasks: the columns,
//! and the two kinds of diagonal, which shift by one column from each row to the next.
//!
//! Time O(n!), memory O(n).

pub struct Solution;

impl Solution {
    /// # Panics
    /// Unless `n` is 0 to 18: the count for 19 does not fit an `i32`.
    pub fn total_n_queens(n: i32) -> i32 {
        assert!((0..=18).contains(&n), "n must be 0 to 18, not {n}");
        if n == 0 { 0 } else { count((1 << n) - 1, 0, 0) }
    }
}

fn count(unused: u32, left: u32, right: u32) -> i32 {
    let mut free = unused & !(left | right);
    let mut total = i32::from(unused == 0);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        total += count(unused ^ queen, (left | queen) << 1, (right | queen) >> 1);
    }
    total
}
