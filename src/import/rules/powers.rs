//! Restores the powers that copying a page flattens: `105` was 10^5.

use regex_lite::Captures;

use super::names::{Names, Powers};
use super::thousands;

/// Which way to read a number such as `250`, or `2n`, that may or may not be a power.
#[derive(Clone, Copy, PartialEq)]
pub enum Guess {
    Plain,
    Power,
}

pub fn restore(text: &str, names: &Names, guess: Guess) -> String {
    let text = pattern!("[⁰¹²³⁴⁵⁶⁷⁸⁹]+").replace_all(text, |found: &Captures| {
        let digit = |c| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|raised| raised == c).unwrap_or(0);
        found[0].chars().map(digit).fold("^".to_owned(), |power, digit| format!("{power}{digit}"))
    });
    if names.powers == Powers::True {
        return text.into_owned();
    }
    // The answer is given a bound only where it would otherwise be huge.
    let is_about_answer = pattern!("(?i)answer|答案").is_match(&text);
    let grouped = thousands::numbers(&text);
    // Quoted text, decimals and powers match too, so that their parts do not.
    let pieces = pattern!(r#""[^"]*"|\w+(\^\w+)+|\d+\.\d+|\w+"#);
    let restored = pieces.replace_all(&text, |found: &Captures| {
        let whole = found.get(0).expect("a match has a whole");
        let (word, after) = (whole.as_str(), &text[whole.end()..]);
        if grouped.iter().any(|number| number.contains(&whole.start())) {
            return word.to_owned();
        }
        let is_type_limit = pattern!(r"^ ?[-−–] ?1\b").is_match(after);
        let guess = if is_type_limit || is_about_answer { Guess::Power } else { guess };
        let power = number(word, guess).or_else(|| with_name(word, names, guess));
        power.unwrap_or_else(|| word.to_owned())
    });
    restored.into_owned()
}

fn number(word: &str, guess: Guess) -> Option<String> {
    let exponent = |base| word.strip_prefix(base).filter(|e| !e.starts_with('0'))?.parse().ok();
    match (exponent("10"), exponent("2")) {
        (Some(power @ (2..=18 | 22)), _) => Some(format!("10^{power}")),
        (_, Some(power @ (28 | 30..=32 | 53 | 62..=64))) => Some(format!("2^{power}")),
        (_, Some(power @ 8..=64)) if guess == Guess::Power => Some(format!("2^{power}")),
        _ => None,
    }
}

/// `n2`, `2bits` and perhaps `2n`.
fn with_name(word: &str, names: &Names, guess: Guess) -> Option<String> {
    if names.knows(word) {
        return None;
    }
    if let Some(base @ ("n" | "m")) = word.strip_suffix('2') {
        return Some(format!("{base}^2"));
    }
    let exponent = word.strip_prefix('2')?;
    let is_power = match exponent.len() {
        1 => guess == Guess::Power && exponent.starts_with(|c: char| c.is_ascii_lowercase()),
        _ => names.knows(exponent),
    };
    is_power.then(|| format!("2^{exponent}"))
}
