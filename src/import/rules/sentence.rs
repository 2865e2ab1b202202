//! From one sentence of a page to rules.

use itertools::Itertools;

use super::lexicon::Word;
use super::names::Names;
use super::subject::Subject;
use super::token::{self, Token};
use super::{alphabet, bounds, comparison, idiom, notation, property};
use crate::generate::syntax::Rule;

/// The rules that say all that the sentence says, if there are such.
pub fn whole(sentence: &str, names: &Names) -> Option<Vec<Rule>> {
    let readings = token::readings(&notation::plain(sentence), names);
    let rules = readings.iter().find_map(|tokens| {
        let rules = comparison::rules(tokens, names);
        rules.or_else(|| bounds::calls(tokens, names)).or_else(|| in_words(tokens, names))
    })?;
    Some(rules.into_iter().unique().collect())
}

/// The rules of those of its clauses that stand alone, and whether that was all of them.
pub fn clauses(sentence: &str, names: &Names) -> (Vec<Rule>, bool) {
    let plain = notation::plain(sentence);
    let condition =
        pattern!(r"(?i)\b(if|unless|except|when|or|for|either)\b|如果|若|除|当|或|要么|对于");
    let joint = pattern!(r",? and |; |, (?:i\.?e\.|that is),? |, ?(?:并且|且|即)|并且|且");
    if condition.is_match(&plain) || !joint.is_match(&plain) {
        return (Vec::new(), false);
    }
    // "a and b are sorted" has one clause, and "of letters and one '*'" is one list.
    let is_clause = |clause: &&str| clause.contains(' ') || !clause.is_ascii();
    let read = joint.split(&plain).map(|clause| {
        let clause = Some(clause).filter(is_clause)?;
        whole(clause, names).or_else(|| idiom::readings(clause, names).into_iter().next())
    });
    let read = read.collect_vec();
    let is_all = read.iter().all(Option::is_some);
    let rules = read.into_iter().flatten().flatten();
    (rules.filter(|rule| is_all || !matches!(rule, Rule::ConsistsOf(..))).collect(), is_all)
}

/// A subject, the properties that it has, and perhaps its bounds or its alphabet.
fn in_words(tokens: &[Token], names: &Names) -> Option<Vec<Rule>> {
    let (properties, rest): (Vec<_>, Vec<_>) = tokens.iter().partition_map(|token| match token {
        Token::Word(Word::Has(property)) => itertools::Either::Left(*property),
        other => itertools::Either::Right(other.clone()),
    });
    // "The number of distinct values" does not say that they are distinct.
    let is_counted = rest.iter().any(|t| matches!(t, Token::Word(Word::Compare(_) | Word::Or)));
    if is_counted && !properties.is_empty() {
        return None;
    }
    let end = rest.iter().rposition(|token| !token.is(Word::And)).map_or(0, |at| at + 1);
    let rest = &rest[..end];
    let with_properties = |subject: &Subject, mut rules: Vec<Rule>| {
        rules.extend(property::rules(&properties, subject, names)?);
        Some(rules)
    };
    if let Some(subject) = Subject::read(rest, names).filter(|_| !properties.is_empty()) {
        return with_properties(&subject, Vec::new());
    }
    (1..rest.len()).find_map(|at| {
        let (subject, said) = (Subject::read(&rest[..at], names)?, &rest[at..]);
        let starts_predicate = match &said[0] {
            Token::Word(Word::Is | Word::ConsistsOf | Word::Or | Word::Between) => true,
            Token::Word(Word::Compare(_) | Word::MultipleOf | Word::Bits(_)) => true,
            Token::Term(_) => said.get(1).is_some_and(|next| next.is(Word::To)),
            other => matches!(other, Token::Tuple(_)),
        };
        let has_subject = rest[..at].iter().any(|t| !t.is(Word::Is) && !t.is(Word::And));
        if !starts_predicate || !has_subject {
            return None;
        }
        let rules = alphabet::rule(&subject, said, names);
        with_properties(&subject, rules.or_else(|| bounds::in_words(&subject, said, names))?)
    })
}
