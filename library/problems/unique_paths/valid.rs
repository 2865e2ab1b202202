//! The count, a binomial, is at most 2 * 10^9.

pub fn valid(m: u64, n: u64) -> bool {
    (1..m)
        .try_fold(1, |ways, step| {
            Some(ways * (n - 1 + step) / step).filter(|&ways| ways <= 2_000_000_000)
        })
        .is_some()
}
