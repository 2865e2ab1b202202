//! Take the first house or skip it, and then try everything. Time O(1.62^n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        most_from(&nums[1..]).max(nums[0] + most_from(nums.get(2..nums.len() - 1).unwrap_or(&[])))
    }
}

fn most_from(houses: &[i32]) -> i32 {
    match houses {
        [] => 0,
        [only] => *only,
        [first, rest @ ..] => most_from(rest).max(first + most_from(&rest[1..])),
    }
}
