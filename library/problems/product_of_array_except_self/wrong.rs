//! Divides the whole product, and takes any zero to make its own answer zero. Time O(n), memory
//! O(n).

pub struct Solution;

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let whole: i32 = nums.iter().product();
        nums.iter().map(|&number| whole.checked_div(number).unwrap_or(0)).collect()
    }
}
