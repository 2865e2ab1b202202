//! Try every number of copies for each star, remembering nothing. Time O(2^(m + n)), memory O(n).

pub struct Solution;

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        matches(s.as_bytes(), p.as_bytes())
    }
}

fn matches(text: &[u8], pattern: &[u8]) -> bool {
    let (symbol, least, most, rest) = match pattern {
        [] => return text.is_empty(),
        [symbol, b'*', rest @ ..] => (*symbol, 0, text.len(), rest),
        [symbol, rest @ ..] => (*symbol, 1, 1, rest),
    };
    let fitting = text.iter().take(most).take_while(|&&letter| symbol == letter || symbol == b'.');
    (least..=fitting.count()).any(|copies| matches(&text[copies..], rest))
}
