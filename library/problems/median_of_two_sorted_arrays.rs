//! The lower half of all the numbers is a front part of each list. The shorter list's part is too
//! small while its next number is less than the last of the other's part. The median lies beside
//! the two cuts.
//!
//! Technique: binary search on a partition. Time O(log min(m, n)), memory O(1).

pub struct Solution;

impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let (short, long) =
            if nums1.len() <= nums2.len() { (nums1, nums2) } else { (nums2, nums1) };
        let total = short.len() + long.len();
        let half = total / 2;
        // Find how many numbers the shorter list gives to the lower half.
        let (mut low, mut high) = (0, short.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if short[middle] < long[half - middle - 1] {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        let before = |nums: &[i32], cut: usize| nums[..cut].last().copied().unwrap_or(i32::MIN);
        let after = |nums: &[i32], cut: usize| nums.get(cut).copied().unwrap_or(i32::MAX);
        let below = f64::from(before(&short, low).max(before(&long, half - low)));
        let above = f64::from(after(&short, low).min(after(&long, half - low)));
        if total % 2 == 1 { above } else { (below + above) / 2.0 }
    }
}
