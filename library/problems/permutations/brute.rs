//! Lengthen every row by each number that it lacks, until the rows are full. Time O(n^2 * n!),
//! memory O(n * n!).

pub struct Solution;

impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut rows = vec![Vec::new()];
        for _ in &nums {
            let mut longer = Vec::new();
            for row in rows {
                for &next in nums.iter().filter(|number| !row.contains(*number)) {
                    longer.push([&row[..], &[next]].concat());
                }
            }
            rows = longer;
        }
        rows
    }
}
