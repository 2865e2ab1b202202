//! Pairs the items of two sorted lists whose order does not matter.

use std::cmp::Ordering;

use super::{Comparison, Difference};
use crate::base::names::counted;
use crate::model::value::Value;

/// Beyond this many possible pairs, items with floats are paired by their sorted order alone.
const MOST_PAIRS: usize = 1 << 20;

pub fn difference(item: Comparison, expected: &[Value], actual: &[Value]) -> Option<Difference> {
    if item.match_in_order(expected, actual) {
        return None;
    }
    let is_small = expected.len().saturating_mul(actual.len()) <= MOST_PAIRS;
    let partners = match is_small && expected.iter().any(has_float) {
        true => pair_by_search(item, expected, actual),
        false => pair_by_merge(item, expected, actual),
    };
    let mut is_paired = vec![false; expected.len()];
    partners.iter().flatten().for_each(|&at| is_paired[at] = true);
    let missing = expected.iter().zip(is_paired).filter(|(_, paired)| !paired);
    let surplus = actual.iter().zip(partners).filter(|(_, partner)| partner.is_none());
    let missing: Vec<_> = missing.map(|(value, _)| value.clone()).collect();
    let surplus: Vec<_> = surplus.map(|(value, _)| value.clone()).collect();
    (!missing.is_empty() || !surplus.is_empty()).then(|| Difference {
        summary: format!(
            "expected {} in any order: {} missing, {} surplus",
            counted(expected.len(), "item"),
            missing.len(),
            surplus.len()
        ),
        missing,
        surplus,
    })
}

fn has_float(value: &Value) -> bool {
    matches!(value, Value::Float(_)) || value.items().any(|item| has_float(&item))
}

/// For each actual item, the expected item that it stands for.
type Partners = Vec<Option<usize>>;

fn pair_by_merge(item: Comparison, expected: &[Value], actual: &[Value]) -> Partners {
    let mut partners = vec![None; actual.len()];
    let (mut e, mut a) = (0, 0);
    while e < expected.len() && a < actual.len() {
        if item.matches(&expected[e], &actual[a]) {
            partners[a] = Some(e);
            (e, a) = (e + 1, a + 1);
        } else if expected[e].order(&actual[a]) == Ordering::Less {
            e += 1;
        } else {
            a += 1;
        }
    }
    partners
}

/// Near-equal floats can sort either way, so they need a true matching, by augmenting paths.
fn pair_by_search(item: Comparison, expected: &[Value], actual: &[Value]) -> Partners {
    fn seat(e: usize, fits: &[Vec<usize>], partners: &mut Partners, tried: &mut [bool]) -> bool {
        let free = fits[e].iter().copied().find(|&a| partners[a].is_none());
        let found = free.or_else(|| {
            fits[e].iter().copied().find(|&a| {
                !std::mem::replace(&mut tried[a], true)
                    && partners[a].is_some_and(|other| seat(other, fits, partners, tried))
            })
        });
        found.inspect(|&a| partners[a] = Some(e)).is_some()
    }
    let fitting = |e| (0..actual.len()).filter(|&a| item.matches(e, &actual[a])).collect();
    let fits: Vec<Vec<usize>> = expected.iter().map(fitting).collect();
    let mut partners = vec![None; actual.len()];
    for e in 0..expected.len() {
        seat(e, &fits, &mut partners, &mut vec![false; actual.len()]);
    }
    partners
}
