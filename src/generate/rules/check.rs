//! Whether an input keeps a rule.

use std::ops::ControlFlow;

use super::expression::{Access, Comparison, Condition, Expression, Slot, WHOLE};
use super::interval::FAR;
use super::property::{self, Property};
use super::{Fact, Interval, Ranges, Rules, Truth, span};
use crate::generate::data::Data;

/// A rule over every pair of two long lists cannot be checked; it is then taken to be broken.
const MOST_INSTANCES: usize = 4_000_000;

/// An input's variables, and a value for each index.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub data: &'a [Data],
    pub indices: &'a [usize],
}

impl<'a> Cell<'a> {
    /// The position that an index names; none if it names none.
    pub fn position(self, index: &Expression) -> Option<usize> {
        match index {
            Expression::Index(index) => Some(self.indices[*index]),
            // A column is named for each of a million rows, and dividing in 128 bits is slow.
            &Expression::Number(parts @ 0..0xffff_ffff) => Some(parts as usize / WHOLE as usize),
            other => usize::try_from(self.value(other)? / WHOLE).ok(),
        }
    }

    fn at(self, access: &Access, steps: usize) -> Option<&'a Data> {
        let mut data = &self.data[access.variable];
        for index in &access.path[..steps] {
            data = data.items().get(self.position(index)?)?;
        }
        Some(data)
    }

    /// None if it speaks of an item that is not there.
    pub fn value(self, expression: &Expression) -> Option<i128> {
        match expression {
            Expression::Number(number) => Some(*number),
            Expression::Index(index) => Some(self.indices[*index] as i128 * WHOLE),
            Expression::Access(access) => {
                Some(measure(self.at(access, access.path.len())?, access))
            }
            Expression::Sum(access) => {
                Some(total(&self.data[access.variable], &access.path, access))
            }
            Expression::Binary(operator, sides) => {
                operator.apply(self.value(&sides[0])?, self.value(&sides[1])?)
            }
        }
    }

    fn compare(self, comparison: &Comparison) -> Option<bool> {
        let (left, right) = (self.value(&comparison.left)?, self.value(&comparison.right)?);
        Some(
            comparison.relation.between(Interval::point(left), Interval::point(right))
                == Truth::Always,
        )
    }

    pub fn keeps(self, condition: &Condition) -> bool {
        let all_hold =
            |links: &Vec<Comparison>| links.iter().all(|link| self.compare(link) != Some(false));
        !all_hold(&condition.guard) || condition.alternatives.iter().any(all_hold)
    }
}

fn measure(data: &Data, access: &Access) -> i128 {
    access.unit * if access.is_length { data.items().len() as i128 } else { data.number().into() }
}

fn total(data: &Data, path: &[Expression], access: &Access) -> i128 {
    match path {
        [] => measure(data, access),
        [Expression::Number(at), rest @ ..] => {
            data.items().get((at / WHOLE) as usize).map_or(0, |item| total(item, rest, access))
        }
        [_, rest @ ..] => data.items().iter().map(|item| total(item, rest, access)).sum(),
    }
}

impl Rules {
    pub(super) fn holds(&self, condition: &Condition, data: &[Data]) -> bool {
        self.breaches(condition, data, &mut |_| ControlFlow::Break(())).is_continue()
    }

    /// Shows the values of the indices wherever the condition is broken.
    pub fn breaches(
        &self,
        condition: &Condition,
        data: &[Data],
        visit: &mut dyn FnMut(&[usize]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // Most rules are bounds, which the least and greatest items settle.
        if condition.truth(&|part| self.extent(part, data)) == Truth::Always {
            return ControlFlow::Continue(());
        }
        let count = condition.indices.iter().map(|(index, ..)| index + 1).max().unwrap_or(0);
        let mut instances = 0;
        for_each_instance(&condition.indices, data, &mut vec![0; count], &mut |indices| {
            instances += 1;
            match instances {
                MOST_INSTANCES.. => ControlFlow::Break(()),
                _ if (Cell { data, indices }).keeps(condition) => ControlFlow::Continue(()),
                _ => visit(indices),
            }
        })
    }

    /// The range that an access or a sum has in this input.
    fn extent(&self, part: &Expression, data: &[Data]) -> Interval {
        let Expression::Access(access) = part else {
            return (Cell { data, indices: &[] })
                .value(part)
                .map_or(Interval::ALL, Interval::point);
        };
        let span = span(&self.slots[access.slot], data);
        if span.is_empty() { Interval::ALL } else { span.scaled(access.unit) }
    }

    pub fn is_true(&self, fact: &Fact, data: &[Data]) -> bool {
        // There may be a million letters, each to be looked up.
        if let Property::OneOf(options) = &fact.property {
            let is_ascii = |it: &&Data| matches!(it, Data::Number(0..128));
            let ascii =
                options.iter().filter(is_ascii).fold(0u128, |set, it| set | 1 << it.number());
            let mut are_all_listed = true;
            data[fact.slot.variable].visit(&fact.slot.path, &mut |item| {
                are_all_listed &= match *item {
                    Data::Number(code @ 0..128) => ascii >> code & 1 == 1,
                    _ => fact.property.is_true_of(item),
                }
            });
            return are_all_listed;
        }
        let found = fact.slot.find(data);
        match &fact.property {
            Property::Related(kinship, other) => kinship.holds(&found, &other.find(data)),
            Property::DistinctThroughout => property::are_distinct(found),
            Property::ItemOf(list) => found.iter().all(|item| data[*list].items().contains(item)),
            Property::Graph(graph) => found.iter().all(|rows| {
                let edges: Option<Vec<_>> = rows.items().iter().map(property::edge).collect();
                edges.is_some_and(|edges| {
                    graph.is_formed_by(&edges, self.nodes(&fact.slot, &edges, data))
                })
            }),
            property => found.iter().all(|item| property.is_true_of(item)),
        }
    }

    /// The nodes that the rules allow in a list of edges, or else those that it uses.
    fn nodes(&self, list: &Slot, edges: &[(i64, i64)], data: &[Data]) -> Interval {
        let ends = edges.iter().flat_map(|&(a, b)| [a, b]).map(|node| Interval::point(node.into()));
        let used = ends.reduce(Interval::join).unwrap_or(Interval::point(0));
        let allowed = Ranges::given(self, data).nodes(list);
        let stated = |end: i128, otherwise| if end.abs() < FAR / WHOLE { end } else { otherwise };
        Interval::new(stated(allowed.least, used.least), stated(allowed.most, used.most))
    }
}

fn for_each_instance(
    homes: &[(usize, Access, usize)],
    data: &[Data],
    indices: &mut [usize],
    visit: &mut dyn FnMut(&[usize]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let [(index, access, steps), rest @ ..] = homes else { return visit(indices) };
    let len = Cell { data, indices }.at(access, *steps).map_or(0, |list| list.items().len());
    (0..len).try_for_each(|at| {
        indices[*index] = at;
        for_each_instance(rest, data, indices, visit)
    })
}
