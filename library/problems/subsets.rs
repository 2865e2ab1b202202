//! Each number is either in a subset or out of it. Follow both choices for the first number, and
//! leave the others to the recursion.
//!
//! Technique: backtracking. Time O(n * 2^n), memory O(n) beside the answer.

pub struct Solution;

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut subsets = Vec::new();
        extend(&nums, &mut Vec::new(), &mut subsets);
        subsets
    }
}

fn extend(nums: &[i32], chosen: &mut Vec<i32>, subsets: &mut Vec<Vec<i32>>) {
    let Some((&first, others)) = nums.split_first() else { return subsets.push(chosen.clone()) };
    chosen.push(first);
    extend(others, chosen, subsets);
    chosen.pop();
    extend(others, chosen, subsets);
}
