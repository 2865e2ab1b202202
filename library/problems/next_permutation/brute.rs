//! Try every place as the first to change, with every later number that is greater, and sort the
//! rest. Take the least of those lists. Time O(n^3 log n), memory O(n^3).

pub struct Solution;

impl Solution {
    pub fn next_permutation(nums: &mut Vec<i32>) {
        let mut later = Vec::new();
        for first in 0..nums.len() {
            for other in (first + 1..nums.len()).filter(|&other| nums[other] > nums[first]) {
                let mut changed = nums.clone();
                changed.swap(first, other);
                changed[first + 1..].sort_unstable();
                later.push(changed);
            }
        }
        match later.into_iter().min() {
            Some(next) => *nums = next,
            None => nums.sort_unstable(),
        }
    }
}
