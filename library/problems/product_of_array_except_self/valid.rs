//! The numbers other than zero have a product that fits, and so has any part of them.

pub fn valid(nums: Vec<i32>) -> bool {
    nums.iter().try_fold(1i32, |product, number| product.checked_mul(number.abs().max(1))).is_some()
}
