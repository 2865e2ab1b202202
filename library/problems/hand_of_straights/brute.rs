//! Deal one group at a time, down from the largest card, and search the hand for each card of it.
//! Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn is_n_straight_hand(hand: Vec<i32>, group_size: i32) -> bool {
        let mut cards = hand;
        while let Some(&top) = cards.iter().max() {
            for wanted in top + 1 - group_size..=top {
                let Some(at) = cards.iter().position(|&card| card == wanted) else { return false };
                cards.swap_remove(at);
            }
        }
        true
    }
}
