//! For each number, look back at every smaller one. Time O(n^2), memory O(n).

pub struct Solution;

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut ending_at: Vec<i32> = Vec::new();
        for (at, number) in nums.iter().enumerate() {
            ending_at.push(
                1 + (0..at)
                    .filter(|&before| nums[before] < *number)
                    .map(|before| ending_at[before])
                    .max()
                    .unwrap_or(0),
            );
        }
        ending_at.into_iter().max().unwrap_or(0)
    }
}
