//! Start at the speed that would do if no hour were cut short, which is at most n hours too slow.
//! Then save one hour at a time, from the pile where that needs the least speed. Time O(n log n),
//! memory O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Solution;

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let piles: Vec<u64> = piles.into_iter().map(|pile| pile as u64).collect();
        let mut speed = piles.iter().sum::<u64>().div_ceil(h as u64);
        let total: u64 = piles.iter().map(|pile| pile.div_ceil(speed)).sum();
        let offer = |pile: u64, hours: u64| {
            (hours > 0).then(|| Reverse((pile.div_ceil(hours), pile, hours)))
        };
        let mut offers: BinaryHeap<_> =
            piles.iter().filter_map(|&pile| offer(pile, pile.div_ceil(speed) - 1)).collect();
        for _ in h as u64..total {
            let Reverse((needed, pile, hours)) = offers.pop().unwrap();
            speed = needed;
            offers.extend(offer(pile, hours - 1));
        }
        speed as i32
    }
}
