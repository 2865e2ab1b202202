//! The answer is a palindrome in `s`. Any longer one would hold one that is longer by 1 or 2.

pub fn check(s: String, answer: String) -> Result<(), String> {
    let is_palindrome = |letters: &[u8]| letters.iter().eq(letters.iter().rev());
    if !s.contains(&answer) || !is_palindrome(answer.as_bytes()) {
        return Err("it is no palindrome in s".to_owned());
    }
    match (1..=2)
        .flat_map(|more| s.as_bytes().windows(answer.len() + more))
        .find(|stretch| is_palindrome(stretch))
    {
        Some(longer) => Err(format!("{:?} is longer", String::from_utf8_lossy(longer))),
        None => Ok(()),
    }
}
