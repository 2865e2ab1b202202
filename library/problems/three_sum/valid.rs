//! The answer stays as small as the site's, where the rules alone would allow a million triples.

pub fn valid(mut nums: Vec<i32>) -> bool {
    nums.sort_unstable();
    nums.dedup();
    let triples_ending = |j: usize| {
        (0..j).filter(|&i| nums[j + 1..].binary_search(&(-nums[i] - nums[j])).is_ok()).count()
    };
    (0..nums.len()).map(triples_ending).sum::<usize>() <= 20_000
}
