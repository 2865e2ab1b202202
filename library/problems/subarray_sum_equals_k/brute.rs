//! Try every start for every end, where the sum of a run is the difference of two running totals.
//! Time O(n^2), memory O(n).

pub struct Solution;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let (mut totals, mut total, mut runs) = (Vec::new(), 0, 0);
        for number in nums {
            totals.push(total);
            total += number;
            let wanted = total - k;
            // The count cannot overflow, and without that check it runs several times as fast.
            runs += totals
                .iter()
                .fold(0, |count: i32, &earlier| count.wrapping_add(i32::from(earlier == wanted)));
        }
        runs
    }
}
