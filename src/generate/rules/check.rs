//! Whether an input keeps a rule.

use std::ops::ControlFlow;

use super::expression::{Comparison, Condition, Expression, Place, Slot, WHOLE};
use super::interval::FAR;
use super::property::{self, Property};
use super::{Fact, Interval, Rules, Truth};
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
            other => usize::try_from(self.value(other)? / WHOLE).ok(),
        }
    }

    fn at(self, place: &Place, steps: usize) -> Option<&'a Data> {
        let mut data = &self.data[place.variable];
        for index in &place.path[..steps] {
            data = data.items().get(self.position(index)?)?;
        }
        Some(data)
    }

    /// None if it speaks of an item that is not there.
    pub fn value(self, expression: &Expression) -> Option<i128> {
        match expression {
            Expression::Number(number) => Some(*number),
            Expression::Index(index) => Some(self.indices[*index] as i128 * WHOLE),
            Expression::Place(place) => Some(measure(self.at(place, place.path.len())?, place)),
            Expression::Sum(place) => Some(total(&self.data[place.variable], &place.path, place)),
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

fn measure(data: &Data, place: &Place) -> i128 {
    place.unit * if place.is_length { data.items().len() as i128 } else { data.number().into() }
}

fn total(data: &Data, path: &[Expression], place: &Place) -> i128 {
    match path {
        [] => measure(data, place),
        [Expression::Number(at), rest @ ..] => {
            data.items().get((at / WHOLE) as usize).map_or(0, |item| total(item, rest, place))
        }
        [_, rest @ ..] => data.items().iter().map(|item| total(item, rest, place)).sum(),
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

    /// The range that a place or a sum has in this input.
    fn extent(&self, part: &Expression, data: &[Data]) -> Interval {
        let Expression::Place(place) = part else {
            return (Cell { data, indices: &[] })
                .value(part)
                .map_or(Interval::ALL, Interval::point);
        };
        let span = span(&self.slots[place.slot], data);
        if span.is_empty() { Interval::ALL } else { span.scaled(place.unit) }
    }

    pub fn is_true(&self, fact: &Fact, data: &[Data]) -> bool {
        let mut found = Vec::new();
        data[fact.slot.variable].visit(&fact.slot.path, &mut |item| found.push(item));
        match &fact.property {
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
        let allowed = super::Ranges::given(self, data).nodes(list);
        let stated = |end: i128, otherwise| if end.abs() < FAR / WHOLE { end } else { otherwise };
        Interval::new(stated(allowed.least, used.least), stated(allowed.most, used.most))
    }
}

/// From the least to the greatest in a slot, in its own units.
pub fn span(slot: &Slot, data: &[Data]) -> Interval {
    let (mut least, mut most) = (i64::MAX, i64::MIN);
    data[slot.variable].visit(&slot.path, &mut |item| {
        let value = if slot.is_length { item.items().len() as i64 } else { item.number() };
        if value < least {
            least = value;
        }
        if value > most {
            most = value;
        }
    });
    Interval::new(least.into(), most.into())
}

fn for_each_instance(
    homes: &[(usize, Place, usize)],
    data: &[Data],
    indices: &mut [usize],
    visit: &mut dyn FnMut(&[usize]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let [(index, place, steps), rest @ ..] = homes else { return visit(indices) };
    let len = Cell { data, indices }.at(place, *steps).map_or(0, |list| list.items().len());
    (0..len).try_for_each(|at| {
        indices[*index] = at;
        for_each_instance(rest, data, indices, visit)
    })
}
