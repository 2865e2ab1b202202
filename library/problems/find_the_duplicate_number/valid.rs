//! Exactly one value is there more than once.

pub fn valid(nums: Vec<usize>) -> bool {
    let mut counts = vec![0; nums.len()];
    for number in nums {
        counts[number] += 1;
    }
    counts.iter().filter(|&&count| count > 1).count() == 1
}
