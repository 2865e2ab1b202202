//! Halves the total plus the target even where that is odd. Time O(n * sum), memory O(sum).

pub struct Solution;

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let total: i32 = nums.iter().sum();
        if target.abs() > total {
            return 0;
        }
        let plus = (total + target) as usize / 2;
        let mut ways = vec![0; plus + 1];
        ways[0] = 1;
        for num in nums.into_iter().map(|num| num as usize) {
            for sum in (num..=plus).rev() {
                ways[sum] += ways[sum - num];
            }
        }
        ways[plus]
    }
}
