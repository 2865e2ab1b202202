//! No pattern has more than two dots.

pub fn valid(calls: &str) -> bool {
    calls.split('"').all(|word| word.matches('.').count() <= 2)
}
