//! The count fits in 32 bits. That of a start of `s` need not, where a later 0 has no reading.

pub fn valid(s: String) -> bool {
    let (mut before, mut ways, mut previous) = (0u128, 1, b'0');
    for digit in s.bytes() {
        let alone = if digit > b'0' { ways } else { 0 };
        let paired = if (*b"10"..=*b"26").contains(&[previous, digit]) { before } else { 0 };
        (before, ways, previous) = (ways, alone + paired, digit);
    }
    i32::try_from(ways).is_ok()
}
