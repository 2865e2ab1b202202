//! Rules that one word states: sorted, distinct, even, a tree.

use itertools::Itertools;

use super::lexicon::{Property, Word};
use super::names::{Names, depth, root};
use super::subject::Subject;
use crate::model::nodes::NodeShape;
use crate::model::types::Type;

#[derive(Clone, Copy)]
pub struct Order {
    pub name: &'static str,
    /// Between an item and the next.
    sign: &'static str,
}

impl Order {
    pub fn of(properties: &[Property]) -> Self {
        let has = |property| properties.contains(&property);
        let (name, sign) = match (has(Property::Strict), has(Property::Descending)) {
            (false, false) => ("sorted", "<="),
            (true, false) => ("strictly increasing", "<"),
            (false, true) => ("non-increasing", ">="),
            (true, true) => ("strictly decreasing", ">"),
        };
        Self { name, sign }
    }
}

pub fn rules(properties: &[Property], subject: &Subject, names: &Names) -> Option<Vec<String>> {
    use Property::*;
    let has = |property| properties.contains(&property);
    let whole = || subject.places().filter(|_| !subject.is_measure());
    let say = |places: Vec<String>, what: &str| {
        (!places.is_empty()).then(|| places.iter().map(|place| format!("{place} {what}")).collect())
    };
    let strings = || {
        let all = || names.params_where(|ty| *ty.leaf() == Type::Str);
        let named = subject.places().filter(|places| !places.is_empty());
        named.unwrap_or_else(all).iter().map(|place| names.leaf_of(place)).collect_vec()
    };
    let trees = || names.linked(Some(NodeShape::Tree));
    let graphs = || subject.places().unwrap_or_else(|| names.edge_lists());
    let mut rules = Vec::new();
    for property in properties {
        let found: Vec<String> = match property {
            Distinct => distinct(whole()?, subject, names)?,
            Strict if !has(Sorted) && !has(Descending) => return None,
            Sorted | Descending | Strict => {
                let order = Order::of(properties);
                sequences(whole()?, names).iter().map(|p| in_order(p, order, names)).collect()
            }
            Even => say(subject.quantities()?, "is even")?,
            Odd => say(subject.quantities()?, "is odd")?,
            Positive => say(subject.quantities()?, ">= 1")?,
            NonNegative => say(subject.quantities()?, ">= 0")?,
            NonEmpty => {
                let is_of_each = subject.says_any(&[Word::Strings, Word::Words]);
                let place =
                    |place: &String| if is_of_each { names.leaf_of(place) } else { place.clone() };
                whole()?.iter().map(|p| format!("{}.length >= 1", place(p))).collect()
            }
            SameLength => vec![same_length(&subject.places()?, names)?],
            NoLeadingZeros => {
                let places = subject.places().unwrap_or_else(strings);
                places.iter().map(|place| no_leading_zeros(place, names)).collect::<Option<_>>()?
            }
            SingleSpaced => say(strings(), "is single-spaced")?,
            Balanced => say(strings(), "is balanced")?,
            Tree => graphs().iter().map(|place| tree(place, names)).collect::<Option<_>>()?,
            SearchTree => say(trees(), "is a search tree")?,
            CompleteTree => say(trees(), "is a complete tree")?,
            PerfectTree => say(trees(), "is a perfect tree")?,
            FullTree => say(trees(), "is a full tree")?,
            Connected => say(graphs(), "is connected")?,
            Acyclic => say(graphs(), "is acyclic")?,
            NoRepeatedEdges | NoLoops => say(graphs(), "is a simple graph")?,
        };
        if found.is_empty() {
            return None;
        }
        rules.extend(found);
    }
    Some(rules)
}

/// Only a list can be said to be sorted, so a column is compared with its neighbour.
fn in_order(place: &str, order: Order, names: &Names) -> String {
    let written = pattern!(r"^\w+\[i\]\[(\d)\]$").captures(place);
    let written = written.and_then(|found| Some((root(place), found[1].parse().ok()?)));
    let named = names.columns(place).first().map(|(row, at)| (row.list(), *at));
    match written.or(named) {
        Some((list, at)) => format!("{list}[i][{at}] {} {list}[i + 1][{at}]", order.sign),
        None => format!("{place} is {}", order.name),
    }
}

fn no_leading_zeros(place: &str, names: &Names) -> Option<String> {
    match names.type_of(place)? {
        Type::List(item) if matches!(*item, Type::Int(_)) => {
            Some(format!("{place}[0] != 0 or {place}.length == 1"))
        }
        _ => Some(format!("{} has no leading zeros", names.leaf_of(place))),
    }
}

pub fn tree(place: &str, names: &Names) -> Option<String> {
    match depth(&names.type_of(place)?) {
        1 => Some(format!("{place} is a parent array")),
        2 => Some(format!("{place} is a tree")),
        _ => None,
    }
}

/// In "intervals is sorted by starti" it is the column that is in order.
fn sequences(places: Vec<String>, names: &Names) -> Vec<String> {
    let is_column = |place: &&String| !names.columns(place).is_empty();
    if places.iter().any(|place| is_column(&place)) {
        return places.iter().filter(is_column).cloned().collect();
    }
    let sequence = |place: String| match (names.type_of(&place), place.strip_suffix("[i]")) {
        (Some(Type::Int(_) | Type::Float | Type::Char), Some(list)) => list.to_owned(),
        _ => place,
    };
    places.into_iter().map(sequence).collect()
}

fn distinct(places: Vec<String>, subject: &Subject, names: &Names) -> Option<Vec<String>> {
    let is_single = |place: &String| {
        names.param(place).is_some_and(|param| matches!(param.ty, Type::Int(_) | Type::Char))
    };
    let is_function = names.entry.methods().len() == 1;
    if is_function && places.iter().all(is_single) {
        return Some(
            places.iter().array_combinations().map(|[a, b]| format!("{a} != {b}")).collect(),
        );
    }
    let of_letters = subject.says_any(&[Word::Characters, Word::Letters]);
    let of_values = subject.says_any(&[Word::Values, Word::Digits]);
    let rule = |place: &String| {
        let (list, ty) = (root(place), names.type_of(place)?);
        let is_item = place.strip_suffix("[i]").or(place.strip_suffix("[j]")) == Some(list);
        let is_graph = subject.says(Word::Edges) || list.starts_with("edges");
        if is_graph && (is_item || place == list) {
            return Some(format!("{list} is a simple graph"));
        }
        let is_grid = of_values && !names.is_table(list);
        let scope = match ty {
            _ if place.ends_with(".val") => place.trim_end_matches(".val").to_owned(),
            Type::Str if is_item && of_letters => place.clone(),
            Type::List(_) if is_item && (is_grid || subject.says(Word::Strings)) => place.clone(),
            _ if is_item => list.to_owned(),
            Type::List(ref item) if **item == Type::Str && of_letters => format!("{place}[i]"),
            Type::List(_) if is_grid && depth(&ty) == 2 => names.leaf_of(place),
            _ => place.clone(),
        };
        Some(format!("{scope} is distinct"))
    };
    sequences(places, names).iter().map(rule).collect()
}

fn same_length(places: &[String], names: &Names) -> Option<String> {
    if let [place] = places {
        let list = root(place);
        names.type_of(&format!("{list}[i][j]"))?;
        return Some(format!("{list}[i].length == {list}[0].length"));
    }
    Some(places.iter().map(|place| format!("{place}.length")).join(" == "))
}
