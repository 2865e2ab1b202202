//! Even if a 0 could stand alone the count would fit, so no part of `s` has one that does not.

pub fn valid(s: String) -> bool {
    let step = |(before, ways): (i32, i32), pair: &[u8]| {
        Some((
            ways,
            ways.checked_add(if (&b"10"[..]..=b"26").contains(&pair) { before } else { 0 })?,
        ))
    };
    s.as_bytes().windows(2).try_fold((1, 1), step).is_some()
}
