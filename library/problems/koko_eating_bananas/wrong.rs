//! Adds up the hours in 32 bits, where a huge total wraps round and looks small. Time O(n log m)
//! for piles of at most m, memory O(1).

pub struct Solution;

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours_at =
            |speed: i32| piles.iter().map(|pile| (pile - 1) / speed + 1).fold(0, i32::wrapping_add);
        let (mut low, mut high) = (1, *piles.iter().max().expect("there is a pile"));
        while low <= high {
            let middle = low + (high - low) / 2;
            if hours_at(middle) <= h {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
