//! Fill the places from the left. The unused numbers are those further right, so swap each of them
//! into the next place in turn, and back again afterwards.
//!
//! Technique: backtracking. Time O(n * n!), memory O(n) beside the answer.

pub struct Solution;

impl Solution {
    pub fn permute(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut orders = Vec::new();
        fill(&mut nums, 0, &mut orders);
        orders
    }
}

fn fill(nums: &mut [i32], place: usize, orders: &mut Vec<Vec<i32>>) {
    if place == nums.len() {
        return orders.push(nums.to_vec());
    }
    for unused in place..nums.len() {
        nums.swap(place, unused);
        fill(nums, place + 1, orders);
        nums.swap(place, unused);
    }
}
