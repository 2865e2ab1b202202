//! A program's output, compared token by token.

use super::{Difference, is_close};
use crate::model::value::Value;
use crate::store::fixture::Order;

pub fn difference(
    expected: &str,
    actual: &str,
    order: Order,
    tolerance: Option<f64>,
) -> Option<Difference> {
    if order > Order::Exact {
        return super::unordered::difference(
            super::Comparison { free_levels: 0, tolerance: tolerance.unwrap_or(0.0) },
            &sorted_lines(expected, order, tolerance),
            &sorted_lines(actual, order, tolerance),
        );
    }
    let (mut wanted, mut printed) =
        (expected.split_ascii_whitespace(), actual.split_ascii_whitespace());
    let show = |token: Option<&str>| match token {
        Some(token) => Value::from(token).brief(60),
        None => "the end of the output".to_owned(),
    };
    loop {
        match (wanted.next(), printed.next()) {
            (None, None) => return None,
            (Some(e), Some(a)) if e == a || tolerance.is_some_and(|t| is_same_number(e, a, t)) => {}
            (e, a) => {
                let end = a.map_or(actual.trim_end().len(), |a| {
                    a.as_ptr().addr() - actual.as_ptr().addr()
                });
                let line = actual[..end].split('\n').count();
                return Some(format!("line {line}: expected {}, got {}", show(e), show(a)).into());
            }
        }
    }
}

/// Whole numbers are exact, whatever the tolerance.
fn is_same_number(expected: &str, actual: &str, tolerance: f64) -> bool {
    match (Value::number(expected), Value::number(actual)) {
        (Some(Value::Float(expected)), Some(actual)) => {
            expected.is_finite()
                && actual.as_float().is_some_and(|a| is_close(expected, a, tolerance))
        }
        (Some(Value::Int(int)), Some(_)) => {
            actual.split_once('.').is_some_and(|(whole, fraction)| {
                whole.parse() == Ok(int) && fraction.bytes().all(|digit| digit == b'0')
            })
        }
        _ => false,
    }
}

/// For a program, the outer level is the lines and the inner one the tokens of each.
fn sorted_lines(text: &str, order: Order, tolerance: Option<f64>) -> Vec<Value> {
    let token = |text: &str| match Value::number(text) {
        Some(number) if tolerance.is_some() && number.as_float().is_some_and(f64::is_finite) => {
            number
        }
        _ => text.into(),
    };
    let lines = text.lines().filter(|line| !line.trim_ascii().is_empty());
    let lines = lines.map(|line| {
        let mut tokens: Vec<_> = line.split_ascii_whitespace().map(token).collect();
        if order == Order::AnyDeep {
            tokens.sort_by(Value::order);
        }
        Value::from_iter(tokens)
    });
    let mut lines: Vec<_> = lines.collect();
    lines.sort_by(Value::order);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(expected: &str, actual: &str, tolerance: Option<f64>) -> Option<String> {
        difference(expected, actual, Order::Exact, tolerance).map(|found| found.summary)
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
    fn any_order_frees_the_lines() {
        assert!(difference("1 2\n3 4", "3 4\n1 2\n", Order::Any, None).is_none());
        assert!(difference("1 2\n3 4", "4 3\n1 2\n", Order::Any, None).is_some());
        assert!(difference("1 2\n3 4", "4 3\n1 2\n", Order::AnyDeep, None).is_none());
    }
}
