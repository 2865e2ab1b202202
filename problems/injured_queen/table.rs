//! `bitmasks.rs` meets the same situation again and again: all that matters of a partial board is
//! its set of used columns and its last two queens. So count the partial boards in a table with
//! those three indices, and extend each count by one row at a time.
//!
//! Time O(2^n n^3), memory O(2^n n^2).

pub struct Solution;

/// The table for 17 would take more than the usual 256 MB.
const MAX_N: i32 = 16;

impl Solution {
    /// # Panics
    /// Unless `n` is 0 to 16.
    pub fn count_placements(n: i32) -> i64 {
        assert!((0..=MAX_N).contains(&n), "n must be 0 to {MAX_N}, not {n}");
        if n < 2 {
            return n.into();
        }
        let n = n as usize;
        // `boards[used][last * n + before]`, where `before` is the queen in the row above `last`.
        let mut boards = vec![vec![0; n * n]; 1 << n];
        for last in 0..n {
            for before in (0..n).filter(|before| before.abs_diff(last) > 1) {
                boards[1 << before | 1 << last][last * n + before] = 1;
            }
        }
        // A set is a smaller number than any that holds it, so its counts are ready in time.
        for used in 0..boards.len() {
            for pair in 0..n * n {
                let (count, last, before) = (boards[used][pair], pair / n, pair % n);
                if count == 0 {
                    continue;
                }
                for next in (0..n).filter(|next| used & 1 << next == 0) {
                    if next.abs_diff(last) != 1 && next.abs_diff(before) != 2 {
                        boards[used | 1 << next][next * n + last] += count;
                    }
                }
            }
        }
        boards[(1 << n) - 1].iter().sum()
    }
}
