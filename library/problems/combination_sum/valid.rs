//! There are fewer than 150 ways.

pub fn valid(candidates: Vec<usize>, target: usize) -> bool {
    let mut ways = vec![0; target + 1];
    ways[0] = 1;
    for candidate in candidates {
        for sum in candidate..=target {
            ways[sum] += ways[sum - candidate];
        }
    }
    ways[target] < 150
}
