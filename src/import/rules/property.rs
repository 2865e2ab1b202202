//! Rules that one word states: sorted, distinct, even, a tree.

use itertools::Itertools;

use super::comparison::as_column;
use super::lexicon::{Adjective, Word};
use super::names::{Names, depth};
use super::subject::Subject;
use crate::generate::syntax::{
    Chain, Graph, Kinship, Operator, Path, Property, Relation, Rule, Term,
};
use crate::model::nodes::NodeShape;
use crate::model::types::Type;

pub fn rules(adjectives: &[Adjective], subject: &Subject, names: &Names) -> Option<Vec<Rule>> {
    use Adjective::*;
    let has = |adjective| adjectives.contains(&adjective);
    let whole = || subject.places().filter(|_| !subject.is_measure());
    let say = |places: Vec<Path>, property: Property| {
        places.iter().map(|it| Rule::has(it, property.clone())).collect()
    };
    let of_each =
        |rule: &dyn Fn(Term) -> Rule| Some(subject.quantities()?.into_iter().map(rule).collect());
    let strings = || {
        let all = || names.params_where(|ty| *ty.leaf() == Type::Str);
        subject.places().unwrap_or_else(all).iter().map(|place| names.leaf_of(place)).collect_vec()
    };
    let trees = || names.linked(Some(NodeShape::Tree));
    let graphs = || subject.places().unwrap_or_else(|| names.edge_lists());
    let mut rules = Vec::new();
    for &adjective in adjectives {
        let found: Vec<Rule> = match adjective {
            Distinct => distinct(whole()?, subject, names)?,
            Strict if !has(Sorted) && !has(Descending) => return None,
            Sorted | Descending | Strict => sequences(whole()?, names)
                .iter()
                .map(|it| in_order(it, has(Descending), has(Strict), names))
                .collect(),
            Even | Odd => {
                of_each(&|it| Rule::Parity { terms: vec![it], is_odd: adjective == Odd })?
            }
            Positive => of_each(&|it| Rule::compare(it, Relation::AtLeast, 1))?,
            NonNegative => of_each(&|it| Rule::compare(it, Relation::AtLeast, 0))?,
            NonEmpty => {
                let is_of_each = subject.says_any(&[Word::Strings, Word::Words]);
                let list = |place: Path| if is_of_each { names.leaf_of(&place) } else { place };
                let lengths = whole()?.into_iter().map(|place| list(place).length());
                lengths.map(|length| Rule::compare(length, Relation::AtLeast, 1)).collect()
            }
            SameLength => vec![same_length(&subject.places()?, names)?],
            NoLeadingZeros => {
                let places = subject.places().unwrap_or_else(strings);
                places.iter().map(|place| no_leading_zeros(place, names)).collect::<Option<_>>()?
            }
            SingleSpaced => say(strings(), Property::SingleSpaced),
            Balanced => say(strings(), Property::Balanced),
            Tree => graphs().iter().map(|place| tree(place, names)).collect::<Option<_>>()?,
            SearchTree => say(trees(), Property::SearchTree),
            CompleteTree => say(trees(), Property::CompleteTree),
            PerfectTree => say(trees(), Property::PerfectTree),
            FullTree => say(trees(), Property::FullTree),
            Connected => say(graphs(), Property::Graph(Graph::Connected)),
            Acyclic => say(graphs(), Property::Graph(Graph::Acyclic)),
            NoRepeatedEdges | NoLoops => say(graphs(), Property::Graph(Graph::Simple)),
        };
        if found.is_empty() {
            return None;
        }
        rules.extend(found);
    }
    Some(rules)
}

/// Only a list can be said to be sorted, so a column is compared with its neighbour.
fn in_order(place: &Path, is_descending: bool, is_strict: bool, names: &Names) -> Rule {
    let named = named_columns(place, names).first().cloned();
    let Some((list, at)) = as_column(place).or(named) else {
        return Rule::has(place, Property::Ordered { is_descending, is_strict });
    };
    let relation = match (is_descending, is_strict) {
        (false, false) => Relation::AtMost,
        (false, true) => Relation::Less,
        (true, false) => Relation::AtLeast,
        (true, true) => Relation::Greater,
    };
    let next = Term::from("i").apply(Operator::Plus, 1);
    Rule::compare(list.at("i").at(at), relation, list.at(next).at(at))
}

fn named_columns(place: &Path, names: &Names) -> Vec<(Path, i128)> {
    let columns = names.columns(&place.name).into_iter().filter(|_| place.steps.is_empty());
    columns.map(|(row, at)| (row.list(), at as i128)).collect()
}

fn no_leading_zeros(place: &Path, names: &Names) -> Option<Rule> {
    match names.type_of(place)? {
        Type::List(item) if matches!(*item, Type::Int(_)) => {
            let starts_well = Chain::of(vec![place.at(0).into()]).then(Relation::Unequal, 0);
            let is_one_digit = Chain::of(vec![place.length().into()]).then(Relation::Equal, 1);
            Some(Rule::Compares { alternatives: vec![starts_well, is_one_digit], guard: None })
        }
        _ => Some(Rule::has(&names.leaf_of(place), Property::NoLeadingZeros)),
    }
}

pub fn is_parents(list: &Path) -> bool {
    pattern!("^(par|manager|prev)").is_match(&list.name)
}

pub fn tree(place: &Path, names: &Names) -> Option<Rule> {
    match depth(&names.type_of(place)?) {
        1 => Some(Rule::has(place, Property::ParentArray)),
        2 => Some(Rule::has(place, Property::Graph(Graph::Tree))),
        _ => None,
    }
}

/// In "intervals is sorted by starti" it is the column that is in order.
fn sequences(mut places: Vec<Path>, names: &Names) -> Vec<Path> {
    let is_column = |place: &Path| !named_columns(place, names).is_empty();
    if places.iter().any(is_column) {
        places.retain(is_column);
        return places;
    }
    let sequence = |place: Path| match names.type_of(&place) {
        Some(Type::Int(_) | Type::Float | Type::Char) if place == place.parent().at("i") => {
            place.parent()
        }
        _ => place,
    };
    places.into_iter().map(sequence).collect()
}

fn distinct(places: Vec<Path>, subject: &Subject, names: &Names) -> Option<Vec<Rule>> {
    let param = |place: &Path| names.param(&place.name).filter(|_| place.steps.is_empty());
    let is_single = |place: &Path| match param(place).map(|it| &it.ty) {
        // A tree that is not whole is one node, which a case gives by its value.
        Some(Type::Node(_)) => !names.linked(None).contains(place),
        ty => matches!(ty, Some(Type::Int(_) | Type::Char)),
    };
    let is_function = names.entry.methods().len() == 1;
    if is_function && places.iter().all(is_single) {
        let pairs = places.into_iter().array_combinations();
        return Some(pairs.map(|[a, b]| Rule::compare(a, Relation::Unequal, b)).collect());
    }
    let of_letters = subject.says_any(&[Word::Characters, Word::Letters]);
    let of_values = subject.says_any(&[Word::Values, Word::Digits]);
    let rule = |place: Path| {
        let (list, ty) = (Path::new(&place.name), names.type_of(&place)?);
        let is_item = place == list.at("i") || place == list.at("j");
        let is_graph = subject.says(Word::Edges) || list.name.starts_with("edges");
        if is_graph && (is_item || place == list) {
            return Some(Rule::has(&list, Property::Graph(Graph::Simple)));
        }
        let is_grid = of_values && !names.is_table(&list.name);
        let scope = match ty {
            _ if place.ends_in("val") => place.parent(),
            Type::Str if is_item && of_letters => place,
            Type::List(_) if is_item && (is_grid || subject.says(Word::Strings)) => place,
            _ if is_item => list,
            Type::List(ref item) if **item == Type::Str && of_letters => place.at("i"),
            Type::List(_) if is_grid && depth(&ty) == 2 => names.leaf_of(&place),
            _ => place,
        };
        Some(Rule::has(&scope, Property::Distinct))
    };
    let apart = kept_apart(&places, subject, names);
    sequences(places, names).into_iter().map(rule).chain(apart.into_iter().map(Some)).collect()
}

/// "All the positions are unique" holds across the lists of them, and for any single one too.
fn kept_apart(places: &[Path], subject: &Subject, names: &Names) -> Vec<Rule> {
    let is_list = |place: &&Path| {
        place.steps.is_empty() && names.type_of(place).is_some_and(|it| depth(&it) == 2)
    };
    let lists =
        places.iter().filter(|_| subject.says(Word::Rows)).filter(is_list).cloned().collect_vec();
    let points = names.points().into_iter().filter(|_| subject.names_nothing());
    let pairs = lists.iter().cloned().array_combinations().map(|[first, second]| (second, first));
    let pairs = pairs.chain(points.cartesian_product(lists.clone()));
    pairs.map(|(own, other)| Rule::Relates(vec![own], Kinship::NotAmong, other)).collect()
}

fn same_length(places: &[Path], names: &Names) -> Option<Rule> {
    let (first, others) = places.split_first()?;
    if others.is_empty() {
        let list = Path::new(&first.name);
        return names.type_of(&list.at("i").at("j")).map(|_| rectangular(&list));
    }
    let start = Chain::of(vec![first.length().into()]);
    Some(others.iter().fold(start, |chain, it| chain.then(Relation::Equal, it.length())).into())
}

pub fn rectangular(grid: &Path) -> Rule {
    Rule::equal(grid.at("i").length(), grid.at(0).length())
}
