//! Let every link improve the time at its far end, n times over. Time O(n * e), memory O(n).

pub struct Solution;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut earliest = vec![i32::MAX; n as usize + 1];
        earliest[k as usize] = 0;
        for link in (0..n).flat_map(|_| &times) {
            let (from, to) = (link[0] as usize, link[1] as usize);
            earliest[to] = earliest[to].min(earliest[from].saturating_add(link[2]));
        }
        earliest[1..].iter().copied().max().filter(|&latest| latest < i32::MAX).unwrap_or(-1)
    }
}
