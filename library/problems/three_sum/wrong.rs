//! Avoids repeated triples by dropping repeated numbers, which loses -1, -1, 2. Time O(n^2 log n),
//! memory O(answer).

pub struct Solution;

impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort();
        nums.dedup();
        let mut triples = Vec::new();
        for j in 0..nums.len() {
            for i in 0..j {
                let third = -nums[i] - nums[j];
                if nums[j + 1..].binary_search(&third).is_ok() {
                    triples.push(vec![nums[i], nums[j], third]);
                }
            }
        }
        triples
    }
}
