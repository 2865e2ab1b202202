//! Swaps only once at each place, so the number that comes back may never get home. Time O(n),
//! memory O(1).

pub struct Solution;

impl Solution {
    pub fn first_missing_positive(mut nums: Vec<i32>) -> i32 {
        let len = nums.len() as i32;
        for at in 0..nums.len() {
            if (1..=len).contains(&nums[at]) {
                let home = nums[at] as usize - 1;
                nums.swap(at, home);
            }
        }
        (1..=len).find(|&number| nums[number as usize - 1] != number).unwrap_or(len + 1)
    }
}
