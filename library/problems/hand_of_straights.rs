//! The smallest card that is left can only start a group. So every copy of it starts one, and each
//! of the next values must have as many copies to give.
//!
//! Technique: greedy, with counts in a sorted map. Time O(n log n), memory O(n).

use std::collections::BTreeMap;

pub struct Solution;

impl Solution {
    pub fn is_n_straight_hand(hand: Vec<i32>, group_size: i32) -> bool {
        let mut counts = BTreeMap::new();
        for card in hand {
            *counts.entry(card).or_insert(0) += 1;
        }
        while let Some((first, groups)) = counts.pop_first() {
            if groups == 0 {
                continue;
            }
            for card in first + 1..first + group_size {
                match counts.get_mut(&card) {
                    Some(count) if *count >= groups => *count -= groups,
                    _ => return false,
                }
            }
        }
        true
    }
}
