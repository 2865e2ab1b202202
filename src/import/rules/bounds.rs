//! Rules on numbers that the page writes in words: ranges, choices, multiples and the number of calls.

use itertools::Itertools;

use super::comparison::is_number;
use super::lexicon::Word;
use super::names::Names;
use super::subject::{Subject, is_quantity};
use super::token::Token;
use crate::model::types::Type;

/// What the words after a subject say of it: "is in the range [1, 100]", "is 0 or 1".
pub fn in_words(subject: &Subject, said: &[Token], names: &Names) -> Option<Vec<String>> {
    use super::lexicon::Word::*;
    use Token::*;
    let is_idle = |token: &&Token| matches!(token, Word(Is | Values | ConsistsOf | Digits));
    let said = said.iter().filter(|token| !is_idle(token)).cloned().collect_vec();
    let is_value = |term: &str| {
        let is_whole = matches!(names.type_of(term), Some(Type::List(_) | Type::Str));
        let starts_with_number = term.trim_start_matches(['-', '(']).starts_with(char::is_numeric);
        let is_formula = term.starts_with("min(") || term.starts_with("max(") || term.len() <= 2;
        !is_whole && (starts_with_number || is_formula || is_quantity(term, names))
    };
    let is_truth = |term: &str| ["true", "false"].contains(&term);
    if let [Term(one), Word(Or), Term(other)] = &said[..]
        && is_truth(one)
        && is_truth(other)
    {
        return subject.places().map(|_| Vec::new());
    }
    if !said.iter().filter_map(Token::term).all(is_value) {
        return None;
    }
    if let [Word(Permutation), rest @ ..] | [rest @ .., Word(Permutation)] = &said[..] {
        let (least, most) = range(rest)?;
        return Some(vec![format!(
            "{} is a permutation of {least}..{most}",
            subject.places()?.join(", ")
        )]);
    }
    let quantities = subject.quantities()?;
    let all = quantities.join(", ");
    let each = |rule: &dyn Fn(&str) -> String| Some(quantities.iter().map(|q| rule(q)).collect());
    if let Some((least, most)) = range(&said) {
        return Some(vec![format!("{least} <= {all} <= {most}")]);
    }
    match &said[..] {
        [Word(Compare(sign)), Term(bound)] | [Word(Compare(sign)), Term(bound), Word(Nodes)] => {
            Some(vec![format!("{all} {sign} {bound}")])
        }
        [Term(value)] => Some(vec![format!("{all} == {value}")]),
        [Word(Bits(bits))] => Some(vec![format!("-2^{0} <= {all} <= 2^{0} - 1", bits - 1)]),
        [Word(MultipleOf), Term(step), ..] | [Term(step), Word(MultipleOf)]
            if said[2..].iter().all(|token| token.is(MultipleOf)) && !step.contains(' ') =>
        {
            each(&|quantity| format!("{quantity} % {step} == 0"))
        }
        [Word(Or), Term(value), .., Tuple(ends)] | [Term(value), Word(Or), .., Tuple(ends)]
            if ends.len() == 2 && said.iter().filter_map(Token::term).count() == 1 =>
        {
            each(&|q| format!("{q} == {value} or {} <= {q} <= {}", ends[0], ends[1]))
        }
        [Word(Compare("==")), choices @ ..] | choices => {
            let values = choices.iter().filter(|token| !matches!(token, Word(And | Or)));
            let values = values.map(|t| t.term().filter(|term| is_number(term)));
            let values = values.collect::<Option<Vec<_>>>().filter(|values| values.len() > 1)?;
            Some(vec![format!("{all} in {{{}}}", values.join(", "))])
        }
    }
}

fn range(tokens: &[Token]) -> Option<(&str, &str)> {
    use super::lexicon::Word::*;
    use Token::*;
    match tokens {
        [Tuple(ends)] | [Word(Between), Tuple(ends)] if ends.len() == 2 => {
            Some((&ends[0], &ends[1]))
        }
        [Word(Between), Term(least), Word(And | To), Term(most)]
        | [Term(least), Word(To), Term(most)] => Some((least, most)),
        _ => None,
    }
}

/// "At most 100 calls will be made to push and pop." A bound on some of the methods is kept by
/// holding all the calls to it.
pub fn calls(tokens: &[Token], names: &Names) -> Option<Vec<String>> {
    let (mut most, mut is_at_most) = (Vec::new(), false);
    for token in tokens {
        match token {
            Token::Term(term) if is_number(term) => most.push(term),
            Token::Term(term) if names.is_method(term) || !is_quantity(term, names) => {}
            Token::Tuple(ends) if ends.len() == 2 => (is_at_most, most) = (true, vec![&ends[1]]),
            Token::Word(Word::Compare("<=")) => is_at_most = true,
            Token::Word(Word::Compare(_)) | Token::Term(_) | Token::Quoted(_) => return None,
            _ => {}
        }
    }
    let is_about_calls = tokens.iter().any(|token| token.is(Word::Calls));
    let is_design = names.entry.methods().len() > 1;
    let most = most.into_iter().exactly_one().ok()?;
    (is_design && is_about_calls && is_at_most).then(|| vec![format!("calls <= {most}")])
}
