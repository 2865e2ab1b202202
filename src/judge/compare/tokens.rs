//! A program's output, compared token by token or line by line.

use std::borrow::Cow;

use itertools::{EitherOrBoth, Itertools};

use super::sorted::Sorted;
use super::{Difference, Rules, is_close, unordered};
use crate::model::types::Type;
use crate::model::value::Value;
use crate::store::fixture::Order;

pub fn difference(expected: &str, actual: &str, rules: Rules) -> Option<Difference> {
    match rules.order {
        _ if expected == actual => None,
        Order::Exact => by_tokens(expected, actual, rules).map(Into::into),
        Order::Lines => by_lines(expected, actual, rules).map(Into::into),
        Order::Any | Order::AnyInner | Order::AnyDeep => in_any_order(expected, actual, rules),
    }
}

fn by_tokens(expected: &str, actual: &str, rules: Rules) -> Option<String> {
    let mut pairs = expected.split_ascii_whitespace().zip_longest(actual.split_ascii_whitespace());
    let (wanted, printed) =
        pairs.find(|pair| !is_pair(pair, rules, is_same_token))?.left_and_right();
    let offset = |token: &str| token.as_ptr().addr() - actual.as_ptr().addr();
    let line = actual[..printed.map_or(actual.trim_end().len(), offset)].split('\n').count();
    Some(describe(line, wanted, printed))
}

fn by_lines(expected: &str, actual: &str, rules: Rules) -> Option<String> {
    let [wanted, printed] =
        [expected, actual].map(|text| text.trim_ascii_end().lines().map(str::trim_ascii_end));
    let mut pairs = wanted.zip_longest(printed);
    let (at, pair) = pairs.find_position(|pair| !is_pair(pair, rules, is_same_line))?;
    let (wanted, printed) = pair.left_and_right();
    Some(describe(at + 1, wanted, printed))
}

fn is_pair(
    pair: &EitherOrBoth<&str>,
    rules: Rules,
    is_same: fn(&str, &str, Rules) -> bool,
) -> bool {
    matches!(pair, EitherOrBoth::Both(expected, actual) if is_same(expected, actual, rules))
}

fn describe(line: usize, wanted: Option<&str>, printed: Option<&str>) -> String {
    let show = |text: Option<&str>| match text {
        Some(text) => Value::from(text).brief(60),
        None => "the end of the output".to_owned(),
    };
    format!("line {line}: expected {}, got {}", show(wanted), show(printed))
}

/// Split at each space, so that the spaces must match too.
fn is_same_line(expected: &str, actual: &str, rules: Rules) -> bool {
    let mut pairs = expected.split(' ').zip_longest(actual.split(' '));
    expected == actual || pairs.all(|pair| is_pair(&pair, rules, is_same_token))
}

fn is_same_token(expected: &str, actual: &str, rules: Rules) -> bool {
    folded(expected, rules) == folded(actual, rules)
        || rules.tolerance.is_some_and(|tolerance| is_same_number(expected, actual, tolerance))
}

fn folded(token: &str, rules: Rules) -> Cow<'_, str> {
    if rules.ignore_case { token.to_lowercase().into() } else { token.into() }
}

/// Two whole numbers are exact, whatever the tolerance.
fn is_same_number(expected: &str, actual: &str, tolerance: f64) -> bool {
    let (Some(expected), Some(actual)) = (Value::number(expected), Value::number(actual)) else {
        return false;
    };
    let has_float = [&expected, &actual].iter().any(|number| matches!(number, Value::Float(_)));
    let floats = expected.as_float().zip(actual.as_float());
    has_float && floats.is_some_and(|(e, a)| e.is_finite() && is_close(e, a, tolerance))
}

/// The outer level is the lines, and the inner one the tokens of each.
fn in_any_order(expected: &str, actual: &str, rules: Rules) -> Option<Difference> {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        text.lines().filter(|line| !line.trim_ascii().is_empty())
    }
    let [wanted, printed] = [expected, actual].map(|text| text.split_ascii_whitespace().count());
    if unordered::is_far_larger(wanted, printed) {
        return Some(unordered::far_larger(lines(expected).count(), lines(actual).count()));
    }
    let token = |text: &str| match rules.tolerance.and_then(|_| Value::number(text)) {
        Some(number) if number.as_float().is_some_and(f64::is_finite) => number,
        _ => Value::from(&*folded(text, rules)),
    };
    let line = rules.comparison(&Type::Any).inner();
    let tokens = |text: &str| line.canonical(&text.split_ascii_whitespace().map(token).collect());
    if rules.order == Order::AnyInner {
        let [expected, actual] = [expected, actual].map(|text| lines(text).map(tokens).collect());
        return rules.comparison(&Type::Any).difference(&expected, &actual);
    }
    let [expected, actual] = [expected, actual].map(|text| Sorted::new(lines(text).map(tokens)));
    unordered::difference(line, &expected, &actual)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rules(order: Order) -> Rules {
        Rules { order, tolerance: None, ignore_case: false }
    }

    fn summary(expected: &str, actual: &str, tolerance: Option<f64>) -> Option<String> {
        difference(expected, actual, Rules { tolerance, ..rules(Order::Exact) })
            .map(|found| found.summary)
    }

    #[test]
    fn spacing_is_free_and_letter_case_is_not() {
        assert_eq!(summary("1 2\n3", " 1\r\n2  3\r\n\r\n", None), None);
        assert_eq!(
            summary("a\nYES", "a\nYes", None).unwrap(),
            r#"line 2: expected "YES", got "Yes""#
        );
        assert!(summary("1", "1 2", None).unwrap().contains("expected the end of the output"));
    }

    #[test]
    fn whole_numbers_are_exact_under_a_tolerance() {
        let tolerance = Some(1e-6);
        assert_eq!(summary("1000000000 0.5", "1000000000.00 0.5000001", tolerance), None);
        assert!(summary("1000000000 0.5", "1000000001 0.5", tolerance).is_some());
        assert!(summary("0.5", "nan", tolerance).is_some());
        assert!(summary("0.5", "0.50", None).is_some());
    }

    #[test]
    fn a_float_may_be_off_from_a_whole_number_in_every_order() {
        for (_, order) in Order::NAMES {
            let rules = Rules { tolerance: Some(1e-6), ..rules(order) };
            assert!(difference("2 0\n5", "2.0000000000000004 -0.0\n5e0", rules).is_none());
            assert!(difference("2", "2.1", rules).is_some());
            assert!(difference("1000000000", "1000000001", rules).is_some());
        }
    }

    #[test]
    fn letter_case_can_be_freed_in_every_order() {
        for (_, order) in Order::NAMES {
            let rules = Rules { ignore_case: true, ..rules(order) };
            assert!(difference("YES ДА\nNO", "yEs да\nNo\n", rules).is_none());
            assert!(difference("YES", "No", rules).is_some());
        }
    }

    #[test]
    fn lines_must_match_but_for_their_ends() {
        let summary =
            |actual| Some(difference("1 2\n\n 3\n", actual, rules(Order::Lines))?.summary);
        assert_eq!(summary("1 2  \r\n \r\n 3\n\n\n"), None);
        assert_eq!(summary("1\n2\n\n 3").unwrap(), r#"line 1: expected "1 2", got "1""#);
        for wrong in ["1  2\n\n 3", "1 2\n 3", "1 2\n\n3", "\n1 2\n\n 3", "1 2"] {
            assert!(summary(wrong).is_some(), "{wrong}");
        }
    }

    #[test]
    fn any_order_frees_the_lines() {
        assert!(difference("1 2\n3 4", "3 4\n1 2\n", rules(Order::Any)).is_none());
        assert!(difference("1 2\n3 4", "4 3\n1 2\n", rules(Order::Any)).is_some());
        assert!(difference("1 2\n3 4", "4 3\n1 2\n", rules(Order::AnyDeep)).is_none());
    }
}
