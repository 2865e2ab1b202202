//! Steps on after it removes a 0, and so skips the number that has moved into its place. Time
//! O(n^2), memory O(1).

pub struct Solution;

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        for at in 0..nums.len() {
            if nums[at] == 0 {
                nums.remove(at);
                nums.push(0);
            }
        }
    }
}
