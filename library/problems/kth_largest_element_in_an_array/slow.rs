//! Quickselect with the last number as its pivot, which drops just one number a round if they are
//! sorted or all equal. Time O(n^2), memory O(n).

use std::cmp::Ordering;

pub struct Solution;

impl Solution {
    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        let mut place = k as usize;
        loop {
            let pivot = nums.pop().expect("the answer is among the numbers");
            let (above, others): (Vec<i32>, Vec<i32>) =
                nums.iter().partition(|&&number| number > pivot);
            match place.cmp(&(above.len() + 1)) {
                Ordering::Less => nums = above,
                Ordering::Equal => return pivot,
                Ordering::Greater => (nums, place) = (others, place - above.len() - 1),
            }
        }
    }
}
