//! Look through all the later numbers for the partner of each. Time O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let first = (0..numbers.len())
            .find(|&at| numbers[at + 1..].contains(&(target - numbers[at])))
            .expect("there is a pair");
        let second = (first + 1..numbers.len())
            .find(|&at| numbers[first] + numbers[at] == target)
            .expect("it has a partner");
        vec![first as i32 + 1, second as i32 + 1]
    }
}
