//! Copies a plain list without taking it apart into tokens, which is most of reading a large case.

/// If `text` starts with a list of nothing but lists, plain integers, `null` and strings with no
/// escape, appends that without its spaces, and gives how many bytes and items it has.
pub fn copy_list(text: &str, most_depth: usize, json: &mut String) -> Option<(usize, usize)> {
    let len_before = json.len();
    let copied = copy(text, most_depth, json);
    if copied.is_none() {
        json.truncate(len_before);
    }
    copied
}

// In plain loops, which are quick even in the unoptimised judge.
fn copy(text: &str, most_depth: usize, json: &mut String) -> Option<(usize, usize)> {
    let (bytes, end) = (text.as_bytes(), text.len());
    let (mut at, mut uncopied, mut depth, mut items) = (0, 0, 0, 0);
    // The last byte that was not a space, where any value counts as `]`.
    let mut last = b',';
    while at < end {
        let (start, byte) = (at, bytes[at]);
        at += 1;
        match (byte, last) {
            (b' ' | b'\t' | b'\r' | b'\n', _) => {
                json.push_str(&text[uncopied..start]);
                uncopied = at;
                continue;
            }
            (b',', b']') => {
                last = byte;
                continue;
            }
            (b']', b'[' | b']') => {
                (depth, last) = (depth - 1, byte);
                if depth == 0 {
                    json.push_str(&text[uncopied..at]);
                    return Some((at, items));
                }
                continue;
            }
            (_, b']') => return None,
            (b'[', _) if depth < most_depth => {}
            (b'0', _) => {}
            (b'1'..=b'9' | b'-', _) => {
                if byte == b'-' && !(at < end && matches!(bytes[at], b'1'..=b'9')) {
                    return None;
                }
                while at < end && bytes[at].is_ascii_digit() {
                    at += 1;
                }
            }
            (b'"', _) => {
                while at < end && !matches!(bytes[at], b'"' | b'\\' | ..b' ') {
                    at += 1;
                }
                if at == end || bytes[at] != b'"' {
                    return None;
                }
                at += 1;
            }
            (b'n', _) if bytes[start..].starts_with(b"null") => at = start + 4,
            _ => return None,
        }
        items += (depth == 1) as usize;
        (depth, last) = if byte == b'[' { (depth + 1, byte) } else { (depth, b']') };
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_it_copies_is_what_serde_reads() {
        let parts = [
            "[",
            "[",
            "]",
            "]",
            ",",
            ",",
            " ",
            "0",
            "-",
            "17",
            "null",
            "\"é, ]\"",
            "\"\\n\"",
            "\"",
            ".",
            "\n",
        ];
        let (mut random, mut copied) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..30_000 {
            let middle: String =
                (0..random.usize(..7)).map(|_| parts[random.usize(..parts.len())]).collect();
            let (text, mut json) = (format!("[{middle}]"), String::new());
            let Some((bytes, len)) = copy_list(&text, 64, &mut json) else {
                assert_eq!(json, "");
                continue;
            };
            let list: Vec<serde_json::Value> = serde_json::from_str(&text[..bytes]).expect(&text);
            assert_eq!((json, len), (serde_json::to_string(&list).unwrap(), list.len()));
            copied += 1;
        }
        assert!(copied > 5000, "{copied}");
    }
}
