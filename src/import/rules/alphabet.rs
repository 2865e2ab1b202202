//! Rules on the characters of a string, and on which strings there may be.

use itertools::Itertools;

use super::lexicon::Word;
use super::names::{Names, root};
use super::subject::Subject;
use super::token::Token;
use crate::model::types::Type;

/// `said` starts with its verb: "consists of lowercase letters and '*'", "is 'L' or 'R'".
pub fn rule(subject: &Subject, said: &[Token], names: &Names) -> Option<Vec<String>> {
    let places = subject.places().filter(|_| !subject.is_measure())?;
    let types = places.iter().map(|place| names.type_of(place)).collect::<Option<Vec<_>>>()?;
    if !types.iter().all(|ty| matches!(ty.leaf(), Type::Str | Type::Char)) {
        return None;
    }
    let (verb, members) = said.split_first()?;
    let is_of_items = verb.is(Word::Is) || verb.is(Word::Or) || verb.is(Word::Compare("=="));
    if !is_of_items && !verb.is(Word::ConsistsOf) {
        return None;
    }
    if let Some(choices) = choices(members) {
        let are_letters = choices.iter().all(|choice| choice.chars().count() == 1);
        let are_words = !are_letters && choices.len() > 1;
        let is_whole_string = !subject.says_any(&[Word::Characters, Word::Letters]);
        if are_words || is_of_items && are_letters && is_whole_string {
            let quote = |choice: &&str| match are_letters {
                true => format!("'{choice}'"),
                false => format!("\"{choice}\""),
            };
            let places = places.iter().map(|place| names.leaf_of(place)).join(", ");
            return Some(vec![format!("{places} in {{{}}}", choices.iter().map(quote).join(", "))]);
        }
    }
    let whole = |place: &String| {
        let is_every_item = pattern!(r"^\w+(\[[a-z]+\])*$").is_match(place);
        if is_every_item { root(place).to_owned() } else { place.clone() }
    };
    let places = places.iter().map(whole).unique().collect_vec();
    let verb = if places.len() == 1 { "consists" } else { "consist" };
    Some(vec![format!("{} {verb} of [{}]", places.join(", "), class(members)?)])
}

/// The quoted texts, if nothing else is listed.
fn choices(members: &[Token]) -> Option<Vec<&str>> {
    use Word::*;
    let mut choices = Vec::new();
    for member in members {
        match member {
            Token::Quoted(text) => choices.push(text.as_str()),
            Token::Word(And | Or | Is | Characters | Strings) => {}
            _ => return None,
        }
    }
    (!choices.is_empty()).then_some(choices)
}

/// What goes between the brackets of `[a-z_]`.
fn class(members: &[Token]) -> Option<String> {
    use Word::*;
    let is_idle = |token: &&Token| matches!(token, Token::Word(Is | Characters | ConsistsOf));
    let members: Vec<&Token> = members.iter().filter(|token| !is_idle(token)).collect();
    let says = |word: Word| members.iter().any(|member| member.is(word));
    let literal = |at: usize| members.get(at).and_then(|member| literal(member));
    // "The digits '0' and '1'" are not all the digits.
    let is_spelt_out = |at: usize, is_member: fn(char) -> bool| {
        let after = (at + 1..).find(|&at| !members.get(at).is_some_and(|next| next.is(Letters)));
        let mut beside = [after, at.checked_sub(1)].into_iter().flatten().filter_map(literal);
        beside.any(|text: String| text.starts_with(is_member))
    };
    let mut parts: Vec<String> = Vec::new();
    for (at, member) in members.iter().enumerate() {
        let part: String = match member {
            Token::Word(Lowercase) if !is_spelt_out(at, char::is_lowercase) => "a-z".into(),
            Token::Word(Uppercase) if !is_spelt_out(at, char::is_uppercase) => "A-Z".into(),
            Token::Word(Letters) if says(Lowercase) || says(Uppercase) => continue,
            Token::Word(Letters) if !is_spelt_out(at, char::is_alphabetic) => "a-zA-Z".into(),
            Token::Word(Digits) if !is_spelt_out(at, char::is_numeric) => "0-9".into(),
            Token::Word(Symbols) if !is_spelt_out(at, |c| c.is_ascii_punctuation()) => {
                "!-/:-@[-`{-~".into()
            }
            Token::Word(Spaces) => " ".into(),
            Token::Word(Printable) => " -~".into(),
            Token::Word(Lowercase | Uppercase | Letters | Digits | Symbols | And | Or) => continue,
            Token::Word(To) => {
                let (first, last) = (literal(at.checked_sub(1)?)?, literal(at + 1)?);
                parts.pop();
                format!("{first}-{last}")
            }
            _ if members[..at].last().is_some_and(|before| before.is(To)) => continue,
            _ => literal(at)?,
        };
        parts.push(part);
    }
    (!parts.is_empty()).then(|| parts.into_iter().unique().collect())
}

/// As a class writes it.
fn literal(token: &Token) -> Option<String> {
    let escaped = |c: char| if "]\\-".contains(c) { format!("\\{c}") } else { c.to_string() };
    match token {
        Token::Quoted(text) if text.chars().count() == 1 => {
            Some(text.chars().map(escaped).collect())
        }
        // A longer text lists symbols, unless it is a word, a format or an escape.
        Token::Quoted(text) if !text.is_empty() && !text.contains(char::is_alphanumeric) => {
            Some(text.chars().map(escaped).collect())
        }
        Token::Term(term) if pattern!(r"^\(?(\d|\d - \d|a - z|A - Z)\)?$").is_match(term) => {
            Some(term.replace(['(', ')', ' '], ""))
        }
        _ => None,
    }
}
