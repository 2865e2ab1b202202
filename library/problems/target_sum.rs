//! The numbers that get a plus must add up to half of the total plus the target, so count the
//! subsets with that sum. Going from the largest sum down uses each number only once.
//!
//! Technique: dynamic programming, as for the 0/1 knapsack. Time O(n * sum), memory O(sum).

pub struct Solution;

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let total: i32 = nums.iter().sum();
        if target.abs() > total || (total + target) % 2 != 0 {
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
