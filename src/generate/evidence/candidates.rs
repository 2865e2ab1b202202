//! The properties that problems often promise of their inputs.

use std::collections::HashSet;

use itertools::Itertools;

use super::regularity::Regularity;
use crate::generate::data::{Data, item_type};
use crate::generate::rules::syntax::{Graph, Operator, Path, Property, Rule, Term};
use crate::generate::rules::{Fact, Rules};
use crate::generate::subject::{Role, Subject, Variable};
use crate::model::types::Type;

/// About how often two sizes of an example are equal by chance.
const SAME_SIZE: Option<f64> = Some(1.0 / 3.0);
const FEW_SYMBOLS: usize = 6;

/// The properties that the inputs' types allow. Each comes before those that it implies.
pub fn of(rules: &Rules, example: Option<&Vec<Data>>) -> Vec<Regularity> {
    let (subject, mut found) = (&rules.subject, Vec::new());
    for (at, variable) in subject.inputs().iter().enumerate() {
        let path = match &variable.role {
            Role::Plain => Path::new(&variable.name),
            Role::Argument(method) => Path::new(method).field(&variable.name),
            _ => continue,
        };
        let is_graph =
            |it: &Fact| it.slot.variable == at && matches!(it.property, Property::Graph(_));
        let stated = as_rules(&path, &variable.ty, rules.facts.iter().any(is_graph));
        found.extend(stated.into_iter().filter_map(|rule| Regularity::of_rules(&[rule], subject)));
        for (words, holds) in in_words(&variable.ty) {
            found.push(Regularity::new(words.replace('@', &variable.name), move |it| {
                holds(&it[at])
            }));
        }
        found.extend(example.into_iter().flat_map(|example| of_marks(subject, at, &example[at])));
        found.extend(example.and_then(|example| of_format(subject, at, &example[at])));
    }
    let plain = subject.inputs().iter().positions(|variable| variable.role == Role::Plain);
    found.extend(plain.permutations(2).flat_map(|pair| of_two(subject, pair[0], pair[1])));
    found
}

fn permutations(list: &Path) -> [Rule; 2] {
    let length = Term::from(list.length());
    let ends = [(0, length.clone().apply(Operator::Minus, 1)), (1, length)];
    ends.map(|(first, last)| Rule::Permutation(vec![list.clone()], first.into(), last))
}

fn as_rules(list: &Path, ty: &Type, is_stated_graph: bool) -> Vec<Rule> {
    let Some(item) = item_type(ty) else { return Vec::new() };
    let suits = |property: &Property| match property {
        Property::Ordered { .. } => !ty.is_binary_tree(),
        Property::Graph(_) => !is_stated_graph,
        Property::NotBlank => false,
        _ => true,
    };
    let is_loose = |it: &Property| !matches!(it, Property::Ordered { is_strict: true, .. });
    let properties = Property::WORDS.into_iter().map(|(_, it)| it).sorted_by_key(is_loose);
    let properties = properties.filter(|it| suits(it) && it.needs(ty).is_none());
    let mut rules = if let Type::Int(_) = item { permutations(list).into() } else { Vec::new() };
    rules.extend(properties.map(|property| Rule::has(list, property)));
    if item_type(item).is_some() && *item != Type::Str {
        let row = list.at("i");
        rules.extend(
            [row.at("j"), row.at(0), row.at(1)].map(|it| Rule::has(&it, Property::Distinct)),
        );
        rules.extend([Property::SORTED, Property::Distinct].map(|it| Rule::has(&row, it)));
    }
    rules
}

/// A property that no rule can state. `@` in its words stands for the variable.
type Worded = (&'static str, fn(&Data) -> bool);

const OF_NUMBERS: [Worded; 3] = [
    ("@ rises and then falls", |data| data.items().windows(2).map(|it| it[0] > it[1]).is_sorted()),
    ("@ is a sorted list, rotated", |data| {
        data.items().iter().circular_tuple_windows().filter(|(a, b)| a > b).count() <= 1
    }),
    ("the numbers of @ come in pairs, but for two at most", |data| {
        let counts = data.items().iter().counts();
        counts.values().all(|&n| n <= 2) && counts.values().filter(|&&n| n == 1).count() <= 2
    }),
];
const OF_ROWS: [Worded; 2] = [
    ("@ is sorted from row to row", |data| data.leaves().is_sorted()),
    ("@ is symmetric", |data| {
        let cell = |row: usize, column: usize| data.items().get(row)?.items().get(column);
        let mut rows = data.items().iter().enumerate();
        rows.all(|(i, row)| (0..row.items().len()).all(|j| cell(i, j) == cell(j, i)))
    }),
];

fn in_words(ty: &Type) -> &'static [Worded] {
    match item_type(ty) {
        Some(Type::Int(_)) if !ty.is_binary_tree() => &OF_NUMBERS,
        Some(Type::Str) => &OF_ROWS[1..],
        Some(row) if item_type(row).is_some() => &OF_ROWS,
        _ => &[],
    }
}

/// A grid of few symbols may have just one of some, such as a start and a goal.
fn of_marks(subject: &Subject, at: usize, example: &Data) -> Vec<Regularity> {
    let Some(cell) = subject.type_at(at, 2) else { return Vec::new() };
    let (counts, name) = (example.leaves().into_iter().counts(), &subject.variables[at].name);
    let is_grid = counts.len() <= FEW_SYMBOLS && counts.values().sum::<usize>() > counts.len();
    let once = |(mark, _)| {
        let words = format!("{name} has exactly one {}", Data::Number(mark).to_value(cell));
        Regularity::new(words, move |data| {
            data[at].leaves().iter().filter(|&&it| it == mark).count() == 1
        })
    };
    counts.into_iter().filter(|&(_, count)| is_grid && count == 1).sorted().map(once).collect()
}

/// A string with punctuation may have a format, such as that of a time or an address.
fn of_format(subject: &Subject, at: usize, example: &Data) -> Option<Regularity> {
    fn format(text: &Data) -> String {
        let letters = text.leaves().into_iter().filter_map(|it| char::from_u32(it as u32));
        let kinds = letters.map(|it| if it.is_alphanumeric() { 'x' } else { it });
        kinds.dedup_by(|a, b| (*a, *b) == ('x', 'x')).collect()
    }
    let Variable { name, ty, .. } = &subject.variables[at];
    let usual = (*ty == Type::Str).then(|| format(example)).filter(|it| it.len() > 1)?;
    Some(Regularity::new(format!("{name} has the form {usual}"), move |it| {
        format(&it[at]) == usual
    }))
}

fn of_two(subject: &Subject, a: usize, b: usize) -> Vec<Regularity> {
    let [own, other] = [a, b].map(|at| Path::new(&subject.variables[at].name));
    let [items, others] = [a, b].map(|at| subject.type_at(at, 1));
    let same_size = |side: Path| {
        let found = Regularity::of_rules(&[Rule::equal(side, other.length())], subject)?;
        Some(Regularity { chance: SAME_SIZE, ..found })
    };
    let mut found = Vec::new();
    if matches!(subject.variables[a].ty, Type::Int(_)) && others.is_some() {
        found.extend(same_size(own.clone()));
        // The size of a tree or a permutation is no coincidence, however few the examples.
        let nodes = Rule::equal(own.clone(), Term::from(other.length()).apply(Operator::Plus, 1));
        let tree = [nodes, Rule::has(&other, Property::Graph(Graph::Tree))];
        let counted = permutations(&other).map(|it| [Rule::equal(own.clone(), other.length()), it]);
        found.extend(
            [tree].iter().chain(&counted).filter_map(|it| Regularity::of_rules(it, subject)),
        );
    }
    if others == Some(&subject.variables[a].ty) && subject.variables[b].ty != Type::Str {
        found.push(Regularity::new(format!("{own} is an item of {other}"), move |data| {
            data[b].items().contains(&data[a])
        }));
    }
    found.extend(same_size(own.length()).filter(|_| a < b));
    if items.is_some() && items == others {
        found.push(Regularity::new(format!("{own} has only items of {other}"), move |data| {
            let allowed: HashSet<_> = data[b].items().iter().collect();
            data[a].items().iter().all(|item| allowed.contains(item))
        }));
    }
    if a < b && items.is_some() && items == others {
        found.push(Regularity::new(format!("{other} is {own} in some order"), move |data| {
            data[a].items().iter().sorted().eq(data[b].items().iter().sorted())
        }));
    }
    found
}
