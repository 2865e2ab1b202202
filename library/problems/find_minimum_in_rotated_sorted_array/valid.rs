//! Going round once, the numbers fall exactly once.

pub fn valid(nums: Vec<i32>) -> bool {
    nums.windows(2).filter(|pair| pair[0] > pair[1]).count()
        + usize::from(nums[nums.len() - 1] >= nums[0])
        == 1
}
