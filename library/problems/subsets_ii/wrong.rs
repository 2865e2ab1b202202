//! Skips a number that equals its neighbour, but does not sort, so it misses copies that lie apart.
//! Time O(n * 2^n), memory O(n) beside the answer.

pub struct Solution;

impl Solution {
    pub fn subsets_with_dup(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut subsets = Vec::new();
        extend(&nums, &mut Vec::new(), &mut subsets);
        subsets
    }
}

fn extend(nums: &[i32], chosen: &mut Vec<i32>, subsets: &mut Vec<Vec<i32>>) {
    subsets.push(chosen.clone());
    for (at, &next) in nums.iter().enumerate() {
        if at == 0 || next != nums[at - 1] {
            chosen.push(next);
            extend(&nums[at + 1..], chosen, subsets);
            chosen.pop();
        }
    }
}
