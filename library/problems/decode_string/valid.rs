//! The string is well formed, its counts are from 1 to 300, and its text has at most 10^5 letters.

pub fn valid(s: String) -> bool {
    let mut rest = s.as_str();
    take_part(&mut rest).is_some() && rest.is_empty()
}

/// Reads up to a closing bracket or the end, and gives the length of that part's text.
fn take_part(rest: &mut &str) -> Option<usize> {
    let mut length = 0;
    while !rest.is_empty() && !rest.starts_with(']') {
        if let Some(after) = rest.strip_prefix(|symbol: char| symbol.is_ascii_lowercase()) {
            (length, *rest) = (length + 1, after);
            continue;
        }
        let (digits, inside) = rest.split_once('[')?;
        let count: usize = digits.parse().ok()?;
        if count > 300 || digits.starts_with('0') {
            return None;
        }
        *rest = inside;
        length += count * take_part(rest)?;
        *rest = rest.strip_prefix(']')?;
    }
    (1..=100_000).contains(&length).then_some(length)
}
