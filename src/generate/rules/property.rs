//! What a rule can say of a whole list, string, tree or graph, and whether it is so.

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::expression::Slot;
use super::format::Format;
use super::interval::Interval;
use super::kinship::Kinship;
use super::occurrences::Times;
use crate::generate::data::{Data, item_type};
use crate::model::types::Type;

#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub enum Property {
    Ordered {
        is_descending: bool,
        is_strict: bool,
    },
    /// The items of each list in the slot differ.
    Distinct,
    /// All the numbers in the slot differ, whichever list they are in.
    DistinctThroughout,
    /// The options are sorted.
    OneOf(Vec<Data>),
    /// It is among the items of this variable, and is drawn from them.
    ItemOf(usize),
    Related(Kinship, Slot),
    /// How often it holds this number or character, or with none each one.
    Occurs(Option<i64>, Times),
    Majority,
    /// No column of a grid descends.
    SortedColumns,
    Prime,
    Palindrome,
    NotBlank,
    Format(Format),
    SearchTree,
    CompleteTree,
    PerfectTree,
    FullTree,
    Graph(Graph),
    ParentArray,
    NoLeadingZeros,
    SingleSpaced,
    Balanced,
}

/// What a list of edges forms.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Graph {
    Tree,
    RootedTree,
    Simple,
    Connected,
    Acyclic,
}

impl Property {
    pub const SORTED: Self = Self::Ordered { is_descending: false, is_strict: false };
    pub const INCREASING: Self = Self::Ordered { is_descending: false, is_strict: true };
    pub const WORDS: [(&str, Self); 25] = [
        ("sorted", Self::SORTED),
        ("strictly increasing", Self::INCREASING),
        ("non-increasing", Self::Ordered { is_descending: true, is_strict: false }),
        ("strictly decreasing", Self::Ordered { is_descending: true, is_strict: true }),
        ("distinct", Self::Distinct),
        ("a search tree", Self::SearchTree),
        ("a complete tree", Self::CompleteTree),
        ("a perfect tree", Self::PerfectTree),
        ("a full tree", Self::FullTree),
        ("a tree", Self::Graph(Graph::Tree)),
        ("a rooted tree", Self::Graph(Graph::RootedTree)),
        ("a simple graph", Self::Graph(Graph::Simple)),
        ("connected", Self::Graph(Graph::Connected)),
        ("acyclic", Self::Graph(Graph::Acyclic)),
        ("a parent array", Self::ParentArray),
        ("no leading zeros", Self::NoLeadingZeros),
        ("single-spaced", Self::SingleSpaced),
        ("balanced", Self::Balanced),
        ("not blank", Self::NotBlank),
        ("a palindrome", Self::Palindrome),
        ("a time", Self::Format(Format::Time)),
        ("a time with seconds", Self::Format(Format::TimeWithSeconds)),
        ("a majority", Self::Majority),
        ("sorted columns", Self::SortedColumns),
        ("prime", Self::Prime),
    ];

    /// What some lists can form together, as the columns of rows.
    pub const OF_ROWS: [(&str, Self); 6] = [
        ("a tree", Self::Graph(Graph::Tree)),
        ("a rooted tree", Self::Graph(Graph::RootedTree)),
        ("a simple graph", Self::Graph(Graph::Simple)),
        ("a connected graph", Self::Graph(Graph::Connected)),
        ("an acyclic graph", Self::Graph(Graph::Acyclic)),
        ("distinct rows", Self::Distinct),
    ];

    /// What it can be said of, if not of this type.
    pub fn needs(&self, ty: &Type) -> Option<&'static str> {
        let is_numbers =
            |ty: &Type| matches!(ty, Type::List(item) if matches!(**item, Type::Int(_)));
        let (suits, needs) = match self {
            Self::Ordered { .. } | Self::Distinct => {
                (item_type(ty).is_some(), "a list or a string")
            }
            Self::SearchTree | Self::CompleteTree | Self::PerfectTree | Self::FullTree => {
                (ty.is_binary_tree(), "a binary tree")
            }
            Self::Graph(_) => (matches!(ty, Type::List(row) if is_numbers(row)), "a list of edges"),
            Self::Occurs(..) => (item_type(ty).is_some(), "a list or a string"),
            Self::SortedColumns => (matches!(ty, Type::List(row) if is_numbers(row)), "a grid"),
            Self::Prime => (matches!(ty, Type::Int(_)), "an integer"),
            Self::ParentArray | Self::Majority => (is_numbers(ty), "a list of numbers"),
            Self::NoLeadingZeros
            | Self::SingleSpaced
            | Self::Balanced
            | Self::NotBlank
            | Self::Palindrome
            | Self::Format(_) => (*ty == Type::Str, "a string"),
            Self::DistinctThroughout | Self::OneOf(_) | Self::ItemOf(_) | Self::Related(..) => {
                (true, "")
            }
        };
        (!suits).then_some(needs)
    }

    /// For the properties that one value shows by itself.
    pub fn is_true_of(&self, data: &Data) -> bool {
        let items = data.items();
        let is = |item: &Data, letter: char| item.number() == letter as i64;
        match (self, data) {
            (&Self::Ordered { is_descending, is_strict }, _) => items
                .is_sorted_by(|a, b| if a == b { !is_strict } else { (a > b) == is_descending }),
            (Self::SearchTree, _) => Self::INCREASING.is_true_of(data),
            (Self::Distinct, _) => are_distinct(items),
            (Self::CompleteTree, Data::Tree(tree)) => tree.level_order().len() == items.len(),
            (Self::PerfectTree, _) => {
                (items.len() + 1).is_power_of_two() && Self::CompleteTree.is_true_of(data)
            }
            (Self::FullTree, Data::Tree(tree)) => {
                tree.children.iter().all(|[left, right]| left.is_some() == right.is_some())
            }
            (Self::ParentArray, _) => {
                let edges =
                    items.iter().zip(0..).skip(1).map(|(parent, node)| (parent.number(), node));
                let nodes = Interval::new(0, items.len().max(1) as i128 - 1);
                Graph::RootedTree.is_formed_by(&edges.collect::<Vec<_>>(), nodes)
            }
            (Self::NoLeadingZeros, _) => items.len() < 2 || !is(&items[0], '0'),
            (Self::SingleSpaced, _) => {
                items.is_empty() || items.split(|item| is(item, ' ')).all(|word| !word.is_empty())
            }
            (Self::Balanced, _) => {
                let step = |depth: usize, item| {
                    (depth + usize::from(is(item, '('))).checked_sub(is(item, ')').into())
                };
                items.iter().try_fold(0, step) == Some(0)
            }
            (Self::OneOf(options), _) => options.binary_search(data).is_ok(),
            (&Self::Occurs(value, times), _) => times.holds(value, data),
            (Self::Majority, _) => {
                items.iter().counts().values().any(|count| 2 * count > items.len())
            }
            (Self::SortedColumns, _) => {
                let rows = items.iter().tuple_windows();
                rows.flat_map(|(a, b)| a.items().iter().zip(b.items())).all(|(a, b)| a <= b)
            }
            (Self::Prime, _) => is_prime(data.number()),
            (Self::Palindrome, _) => items.iter().eq(items.iter().rev()),
            (Self::NotBlank, _) => items.iter().any(|item| !is(item, ' ')),
            (Self::Format(format), _) => format.is_kept_by(&data.to_value(&Type::Str).to_text()),
            (Self::CompleteTree | Self::FullTree, _) => false,
            (
                Self::DistinctThroughout | Self::ItemOf(_) | Self::Related(..) | Self::Graph(_),
                _,
            ) => {
                unreachable!("`Rules::is_true` has the rest of the input, which these need")
            }
        }
    }
}

/// A number beyond 10^12 would take too long, and is taken not to be one.
pub fn is_prime(number: i64) -> bool {
    (2..=1_000_000_000_000).contains(&number) && (2..=number.isqrt()).all(|it| number % it != 0)
}

pub fn are_distinct<'a>(items: impl IntoIterator<Item = &'a Data>) -> bool {
    // A set that grows would hash each row again.
    let mut items = items.into_iter();
    let mut seen = FxHashSet::with_capacity_and_hasher(items.size_hint().0, FxBuildHasher);
    items.all(|item| seen.insert(item))
}

/// The first two columns of a row.
pub fn edge(row: &Data) -> Option<(i64, i64)> {
    Some((row.items().first()?.number(), row.items().get(1)?.number()))
}

impl Graph {
    /// `allowed` are the nodes that the columns allow.
    pub fn is_formed_by(self, edges: &[(i64, i64)], allowed: Interval) -> bool {
        let as_tree = Interval::new(allowed.least, allowed.least + edges.len() as i128);
        match self {
            Self::Tree => joins(edges, as_tree),
            Self::RootedTree => {
                let mut entered = FxHashSet::from_iter([allowed.least as i64]);
                joins(edges, as_tree) && edges.iter().all(|&(_, to)| entered.insert(to))
            }
            Self::Connected => joins(edges, allowed),
            Self::Simple => {
                let mut seen = FxHashSet::default();
                edges.iter().all(|&(a, b)| a != b && seen.insert((a.min(b), a.max(b))))
            }
            Self::Acyclic => is_acyclic(edges),
        }
    }
}

fn joins(edges: &[(i64, i64)], nodes: Interval) -> bool {
    if nodes.width() > edges.len() as i128 + 1 {
        return false;
    }
    let mut leaders: Vec<usize> = (0..nodes.width().max(0) as usize).collect();
    let mut parts = leaders.len();
    for &(a, b) in edges {
        if !nodes.contains(a.into()) || !nodes.contains(b.into()) {
            return false;
        }
        let [a, b] = [a, b].map(|node| {
            let mut node = (i128::from(node) - nodes.least) as usize;
            while leaders[node] != node {
                leaders[node] = leaders[leaders[node]];
                node = leaders[node];
            }
            node
        });
        parts -= usize::from(a != b);
        leaders[a] = b;
    }
    parts <= 1
}

pub fn is_acyclic(edges: &[(i64, i64)]) -> bool {
    let mut nodes: Vec<i64> = edges.iter().flat_map(|&(from, to)| [from, to]).collect();
    nodes.sort_unstable();
    nodes.dedup();
    let number = |node| nodes.partition_point(|&other| other < node);
    let (mut successors, mut entering) = (vec![Vec::new(); nodes.len()], vec![0; nodes.len()]);
    for &(from, to) in edges {
        successors[number(from)].push(number(to));
        entering[number(to)] += 1;
    }
    let mut ready: Vec<_> = (0..nodes.len()).filter(|&node| entering[node] == 0).collect();
    while let Some(node) = ready.pop() {
        for &next in &successors[node] {
            entering[next] -= 1;
            if entering[next] == 0 {
                ready.push(next);
            }
        }
    }
    entering.iter().all(|&count| count == 0)
}
