impl Solution {
    pub fn pairs_with_sum(nums: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut pairs = Vec::new();
        for j in 0..nums.len() {
            for i in 0..j {
                if nums[i] + nums[j] == target {
                    pairs.push(vec![j as i32, i as i32]);
                }
            }
        }
        pairs
    }
}
