//! Sorting makes equal numbers neighbours. Of those that are left, only the first may be the next
//! item, so each subset is built in just one way.
//!
//! Technique: sorting and backtracking. Time O(n * 2^n), memory O(n) beside the answer.

pub struct Solution;

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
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
