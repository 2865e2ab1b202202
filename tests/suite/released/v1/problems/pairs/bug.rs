impl Solution {
    pub fn pairs_with_sum(nums: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let all = (0..nums.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
        let found = all.filter(|&(i, j)| nums[i] != nums[j] && nums[i] + nums[j] == target);
        found.map(|(i, j)| vec![i as i32, j as i32]).collect()
    }
}
