//! There are k different numbers, and the last of them is more frequent than any other.

use std::cmp::Reverse;

pub fn valid(mut nums: Vec<i32>, k: usize) -> bool {
    nums.sort();
    let mut counts: Vec<usize> = nums.chunk_by(|a, b| a == b).map(<[i32]>::len).collect();
    counts.sort_by_key(|&count| Reverse(count));
    k <= counts.len() && counts.get(k) != Some(&counts[k - 1])
}
