//! Rules that the page writes in signs.

use itertools::Itertools;

use super::lexicon::Word;
use super::names::{Names, root};
use super::subject::list_of;
use super::token::Token;

/// `1 <= m, n <= 10^5 and m != n`, perhaps `for i >= 1`.
pub fn rules(tokens: &[Token], names: &Names) -> Option<Vec<String>> {
    let start = tokens.iter().position(|t| !t.is(Word::Is) && !t.is(Word::And))?;
    let tokens = &tokens[start..];
    if let Some(rule) = about_rows(tokens, names) {
        return Some(vec![rule]);
    }
    if let Some(at) = tokens.iter().position(|token| token.is(Word::For)) {
        return for_some_items(&tokens[..at], &tokens[at + 1..], names);
    }
    if tokens.iter().any(|token| token.is(Word::Or)) {
        let alternatives = tokens.split(|token| token.is(Word::Or)).map(chain);
        return Some(vec![alternatives.collect::<Option<Vec<_>>>()?.join(" or ")]);
    }
    let chains = split_chains(tokens).into_iter().map(chain).collect::<Option<Vec<_>>>()?;
    Some(chains.iter().flat_map(|chain| row_by_row(chain)).collect())
}

/// `edges[i] == [u, v]`, and `[ai, bi] != [aj, bj]`.
fn about_rows(tokens: &[Token], names: &Names) -> Option<String> {
    match tokens {
        [Token::Term(place), Token::Word(Word::Compare("==")), Token::Tuple(columns)] => {
            let row = names.row_of(root(place))?;
            (row.columns.len() == columns.len()).then(|| row.rule())
        }
        [Token::Tuple(left), Token::Word(Word::Compare("!=")), Token::Tuple(right)] => {
            let list = list_of(left, names).filter(|_| left == right)?;
            Some(format!("{list} is distinct"))
        }
        _ => None,
    }
}

/// Columns that two lists share are compared within each list, never across the two.
fn row_by_row(chain: &str) -> Vec<String> {
    let column = pattern!(r"(\w+)\[i\]\[\d\]");
    let lists = column.captures_iter(chain).map(|found| found[1].to_owned()).unique().collect_vec();
    if lists.len() < 2 || !chain.contains(", ") || chain.contains('(') {
        return vec![chain.to_owned()];
    }
    let keep_only = |list: &String| {
        let links = pattern!(" [<>=!]=? ").split(chain).map(|link| {
            let is_kept = |term: &&str| !column.is_match(term) || root(term) == list;
            Some(link.split(", ").filter(is_kept).join(", ")).filter(|link| !link.is_empty())
        });
        let signs = pattern!(" [<>=!]=? ").find_iter(chain).map(|sign| Some(sign.as_str().into()));
        links.interleave(signs).collect::<Option<String>>()
    };
    lists.iter().map(keep_only).collect::<Option<_>>().unwrap_or_else(|| vec![chain.to_owned()])
}

/// English puts the condition last, and Chinese first.
fn for_some_items(before: &[Token], after: &[Token], names: &Names) -> Option<Vec<String>> {
    let parts = match before {
        [] => {
            let comma = after.iter().position(|token| token.is(Word::And))?;
            (&after[comma + 1..], &after[..comma])
        }
        [rule @ .., Token::Word(Word::And)] | rule => (rule, after),
    };
    let rule = chain(parts.0)?;
    let condition = match parts.1 {
        [Token::Term(index)] if !names.knows(index) => return Some(vec![rule]),
        [Token::Term(index), .., Token::Tuple(ends)] if ends.len() == 2 && parts.1.len() <= 3 => {
            format!("{} <= {index} <= {}", ends[0], ends[1])
        }
        condition => chain(condition)?,
    };
    let is_index = |token: &Token| {
        token.term().is_some_and(|name| !names.knows(name) && rule.contains(&format!("[{name}")))
    };
    parts.1.iter().any(is_index).then(|| vec![format!("{rule} for {condition}")])
}

/// A comma shares a link in `1 <= m, n <= 9`, but ends a chain in `m <= 9, 1 <= n`.
fn split_chains(tokens: &[Token]) -> Vec<&[Token]> {
    let sign = |token: &Token| match token {
        Token::Word(Word::Compare(sign)) => Some(*sign),
        _ => None,
    };
    let is_number = |token: &Token| token.term().is_some_and(is_number);
    let (mut chains, mut start) = (Vec::new(), 0);
    for (at, window) in tokens.windows(5).enumerate() {
        let [before, left, Token::Word(Word::And), right, after] = window else { continue };
        let (Some(before), Some(after)) = (sign(before), sign(after)) else { continue };
        if is_number(left) || is_number(right) || !before.contains('<') || after == "!=" {
            chains.push(&tokens[start..at + 2]);
            start = at + 3;
        }
    }
    chains.push(&tokens[start..]);
    chains
}

fn chain(tokens: &[Token]) -> Option<String> {
    let mut text = String::new();
    for (at, token) in tokens.iter().enumerate() {
        text += &match (token, at % 2) {
            (Token::Term(term), 0) => term.clone(),
            (Token::Word(Word::Answer), 0) => "answer".to_owned(),
            (Token::Quoted(letter), 0) if letter.chars().count() == 1 => format!("'{letter}'"),
            (Token::Word(Word::And), 1) => ", ".to_owned(),
            (Token::Word(Word::Compare(sign)), 1) => format!(" {sign} "),
            _ => return None,
        };
    }
    let has_sign = tokens.iter().any(|token| matches!(token, Token::Word(Word::Compare(_))));
    (has_sign && tokens.len() % 2 == 1).then_some(text)
}

pub fn is_number(term: &str) -> bool {
    !term.contains(char::is_alphabetic)
}
