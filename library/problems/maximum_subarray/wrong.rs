//! Starts from 0, which allows a run of no numbers. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut ending_here, mut best) = (0, 0);
        for number in nums {
            ending_here = number + ending_here.max(0);
            best = best.max(ending_here);
        }
        best
    }
}
