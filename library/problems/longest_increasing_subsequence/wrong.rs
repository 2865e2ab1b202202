//! Lets equal numbers follow each other. Time O(n log n), memory O(n).

pub struct Solution;

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut least_ends: Vec<i32> = Vec::new();
        for number in nums {
            let len = least_ends.partition_point(|&end| end <= number);
            match least_ends.get_mut(len) {
                Some(end) => *end = number,
                None => least_ends.push(number),
            }
        }
        least_ends.len() as i32
    }
}
