//! Builds each subset in rising order, but starts above 0, as if every number were positive. Time
//! and memory O(n * 2^n).

pub struct Solution;

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut subsets = Vec::new();
        extend(&nums, Vec::new(), &mut subsets);
        subsets
    }
}

fn extend(nums: &[i32], chosen: Vec<i32>, subsets: &mut Vec<Vec<i32>>) {
    let last = chosen.last().copied().unwrap_or(0);
    for &next in nums.iter().filter(|&&number| number > last) {
        extend(nums, [&chosen[..], &[next]].concat(), subsets);
    }
    subsets.push(chosen);
}
