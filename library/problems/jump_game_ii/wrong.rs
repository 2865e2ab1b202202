//! Lands on the largest number in reach, not on the one that leads farthest. Time
//! O(n * longest jump), memory O(1).

pub struct Solution;

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut at, mut jumps, last) = (0, 0, nums.len() - 1);
        while at < last {
            let reach = at + nums[at] as usize;
            let largest = (at + 1..=reach.min(last)).max_by_key(|&next| nums[next]);
            at = largest.filter(|_| reach < last).unwrap_or(last);
            jumps += 1;
        }
        jumps
    }
}
