//! Take or skip each house, remembering nothing. Time O(1.62^n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        most_from(&nums)
    }
}

fn most_from(houses: &[i32]) -> i32 {
    match houses {
        [] => 0,
        [only] => *only,
        [first, rest @ ..] => most_from(rest).max(first + most_from(&rest[1..])),
    }
}
