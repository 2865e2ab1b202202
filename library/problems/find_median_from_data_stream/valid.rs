//! A number is added before any median is asked for.

pub fn valid(calls: &str) -> bool {
    calls.split('"').nth(3).is_some_and(|first| first.starts_with("add"))
}
