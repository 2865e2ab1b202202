//! Steps past the number that a 2 was swapped for, without reading it. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        let (mut ones_start, mut at, mut twos_start) = (0, 0, nums.len());
        while at < twos_start {
            if nums[at] == 0 {
                nums.swap(ones_start, at);
                ones_start += 1;
            } else if nums[at] == 2 {
                twos_start -= 1;
                nums.swap(at, twos_start);
            }
            at += 1;
        }
    }
}
