//! Between two zeros, the whole product fits.

pub fn valid(nums: Vec<i32>) -> bool {
    nums.split(|&number| number == 0).all(|run| {
        run.iter().try_fold(1i32, |product, number| product.checked_mul(number.abs())).is_some()
    })
}
