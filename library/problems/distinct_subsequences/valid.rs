//! The count fits in 32 bits. That of a prefix of `t` need not.

pub fn valid(s: String, t: String) -> bool {
    let mut ways = vec![0u32; t.len() + 1];
    ways[0] = 1;
    for letter in s.bytes() {
        for (at, needed) in t.bytes().enumerate().rev() {
            if letter == needed {
                ways[at + 1] = ways[at + 1].saturating_add(ways[at]);
            }
        }
    }
    i32::try_from(ways[t.len()]).is_ok()
}
