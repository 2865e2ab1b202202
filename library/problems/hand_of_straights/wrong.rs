//! Cuts the sorted hand into groups, though groups may overlap in value. Time O(n log n), memory
//! O(n).

pub struct Solution;

impl Solution {
    pub fn is_n_straight_hand(hand: Vec<i32>, group_size: i32) -> bool {
        let (mut cards, size) = (hand, group_size as usize);
        cards.sort();
        cards
            .chunks(size)
            .all(|group| group.len() == size && group.windows(2).all(|pair| pair[0] + 1 == pair[1]))
    }
}
