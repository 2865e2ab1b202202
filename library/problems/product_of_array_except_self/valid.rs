//! The product of each prefix and each suffix fits in 32 bits, and so does each answer.

pub fn valid(nums: Vec<i32>) -> bool {
    let (Some(before), Some(after)) = (products(nums.iter()), products(nums.iter().rev())) else {
        return false;
    };
    (0..nums.len()).all(|at| before[at].checked_mul(after[nums.len() - 1 - at]).is_some())
}

/// The product of the first none, one, two and so on, if all of those fit.
fn products<'a>(nums: impl Iterator<Item = &'a i32>) -> Option<Vec<i32>> {
    let mut all = vec![1i32];
    for &number in nums {
        all.push(all[all.len() - 1].checked_mul(number)?);
    }
    Some(all)
}
