//! Sort again before each turn, and leave a weight of 0 for a stone that is gone. Time O(n^2 log
//! n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn last_stone_weight(mut stones: Vec<i32>) -> i32 {
        for heaviest in (1..stones.len()).rev() {
            stones[..=heaviest].sort_unstable();
            stones[heaviest - 1] = stones[heaviest] - stones[heaviest - 1];
        }
        stones[0]
    }
}
