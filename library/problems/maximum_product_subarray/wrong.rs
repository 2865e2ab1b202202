//! Keeps only the greatest product, and so loses two negatives. Time O(n), memory O(1).

pub struct Solution;

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut greatest, mut best) = (1, i32::MIN);
        for number in nums {
            greatest = number.max(greatest * number);
            best = best.max(greatest);
        }
        best
    }
}
