//! Chooses an input's lengths and single numbers, each within what the earlier ones leave.

use itertools::Itertools;

use super::sampler::Sampler;
use crate::generate::data::Data;
use crate::generate::input_model::{InputModel, MOST_ITEMS, MOST_ROWS, Single};
use crate::generate::rules::expression::Slot;
use crate::generate::rules::property::{Graph, Property};
use crate::generate::rules::{Interval, Ranges, span};
use crate::generate::shape::{Aspect, Lengths, Level, Shape};
use crate::generate::subject::{Role, Variable};
use crate::model::choices::Recording;
use crate::model::types::Type;

/// How far to look for a value that the rules allow, such as an even one.
const REACH: i128 = 12;
/// Wider rows have more forms than a list can hold.
const WIDEST_COUNTED: i128 = 20;

/// The sizes and single numbers of an input of some shape.
#[derive(PartialEq)]
pub struct Sizes {
    /// Each slot has its value here, if it has just one.
    pub(super) values: Vec<Option<i64>>,
    /// The greatest length or, with none, the number that stands for one.
    pub size: usize,
    /// The rules allow more items than the judge makes.
    pub is_capped: bool,
}

impl InputModel {
    pub(super) fn choose_sizes(
        &self,
        sampler: &mut Sampler,
        planned: Option<&Sizes>,
    ) -> Result<Ranges<'_>, usize> {
        let mut ranges = self.ranges();
        for &Single { slot, is_size } in &self.singles {
            let Interval { least, most } = self.allowed(&ranges, &self.rules.slots[slot]).0;
            let (least, most) = (least as i64, most as i64);
            let wanted = match self.options(slot, &ranges) {
                Some(options) => {
                    let position = |value| options.iter().position(|&option| option == value);
                    let planned = planned.and_then(|sizes| position(sizes.values[slot]?));
                    let last = options.len() as i64 - 1;
                    options[sampler.take(0, last, |s| {
                        planned.map_or_else(|| s.between(0, last), |at| at as i64)
                    }) as usize]
                }
                None => sampler.take(least, most, |sampler| {
                    match planned.and_then(|sizes| sizes.values[slot]) {
                        Some(planned) => planned,
                        None if is_size => sampler.fresh_size(least, most),
                        None => sampler.fresh_number(least, most),
                    }
                }),
            };
            settle(&mut ranges, slot, wanted)?;
        }
        Ok(ranges)
    }

    fn options(&self, slot: usize, ranges: &Ranges) -> Option<Vec<i64>> {
        self.rules.facts.iter().find_map(|fact| match &fact.property {
            Property::OneOf(options) if fact.slot == self.rules.slots[slot] => {
                let numbers = options.iter().map(|option| option.number());
                let possible =
                    numbers.filter(|&number| ranges.of[slot].contains(number.into())).collect_vec();
                (!possible.is_empty()).then_some(possible)
            }
            _ => None,
        })
    }

    /// A slot's range, less the lengths that its list's properties rule out; and whether it had to
    /// be cut to [`MOST_ITEMS`] or [`MOST_ROWS`].
    pub(super) fn allowed(&self, ranges: &Ranges, slot: &Slot) -> (Interval, bool) {
        let mut range = ranges.range(slot);
        if !slot.is_length {
            return (range, false);
        }
        let list = Slot { is_length: false, ..slot.clone() };
        let is_its = |other: &Slot| ranges.position(&other.length()) == ranges.position(slot);
        for fact in self.rules.facts.iter().filter(|fact| {
            fact.slot.variable == list.variable && fact.slot == list || is_its(&fact.slot)
        }) {
            let nodes = ranges.nodes(&fact.slot).width().min(1 << 40);
            match fact.property {
                Property::Distinct | Property::Ordered { is_strict: true, .. } => {
                    range.most = range.most.min(self.variety(ranges, &fact.slot.item(None)));
                }
                Property::Graph(Graph::Simple) => {
                    range.most = range.most.min(nodes * (nodes - 1) / 2)
                }
                Property::Graph(Graph::Tree | Graph::RootedTree) => {
                    range.most = range.most.min(nodes - 1)
                }
                Property::Graph(Graph::Connected)
                    if ranges.nodes(&fact.slot).width() - 1 <= range.most =>
                {
                    range.least = range.least.max(nodes - 1);
                }
                _ => {}
            }
        }
        let innermost = self
            .rules
            .slots
            .iter()
            .filter(|other| !other.is_length && other.holders().any(|list| is_its(&list)));
        let others = innermost.map(|item| {
            let lists = item.holders().filter(|list| !is_its(list));
            lists.map(|list| ranges.range(&list.length()).least.max(1)).product::<i128>()
        });
        // Each argument of a design class is made for every call, and so they share the room.
        let is_argument = |it: &Variable| matches!(it.role, Role::Argument(_));
        let variables = &self.rules.subject.variables;
        let is_shared = is_argument(&variables[slot.variable]) && !slot.path.is_empty();
        let sharing =
            if is_shared { variables.iter().filter(|it| is_argument(it)).count() } else { 1 };
        let mut room = (MOST_ITEMS / sharing) as i128 / others.max().unwrap_or(1);
        let subject = &self.rules.subject;
        if let Some(Type::List(_)) = subject.type_at(slot.variable, slot.path.len() + 1)
            && subject.text().is_none()
        {
            room = room.min(MOST_ROWS as i128);
        }
        (Interval::new(range.least, range.most.min(room).max(range.least)), room < range.most)
    }

    /// How many different things a slot can hold, or more.
    fn variety(&self, ranges: &Ranges, slot: &Slot) -> i128 {
        let listed = self.rules.facts.iter().find_map(|fact| match &fact.property {
            Property::OneOf(options) if fact.slot.covers(slot) => Some(options.len() as i128),
            _ => None,
        });
        let is_number = self.rules.subject.type_at(slot.variable, slot.path.len() + 1).is_none();
        listed.unwrap_or_else(|| match ranges.range(&slot.length()) {
            _ if is_number => ranges.range(slot).width(),
            Interval { least, most: width @ ..=WIDEST_COUNTED } if least == width => {
                let columns =
                    (0..width as usize).map(|at| self.variety(ranges, &slot.item(Some(at))));
                columns.fold(1, i128::saturating_mul)
            }
            _ => i128::MAX,
        })
    }

    pub(super) fn sizes_of(&self, data: &[Data]) -> Sizes {
        let spans = self.rules.slots.iter().map(|slot| span(slot, data));
        let values = spans.map(|span| (!span.is_empty()).then_some(span.least as i64)).collect();
        Sizes { values, size: 0, is_capped: false }
    }

    /// The sizes of a shape, as large as its scale and the rules allow.
    pub fn plan_sizes(&self, shape: Shape) -> Result<Sizes, usize> {
        let slots = &self.rules.slots;
        let inputs = self.rules.subject.inputs().len();
        let base = self.ranges();
        let is_own_length = |&at: &usize| {
            slots[at].is_length
                && slots[at].variable < inputs
                && base.position(&slots[at]) == Some(at)
        };
        let mut lengths = (0..slots.len())
            .filter(is_own_length)
            .sorted_by_key(|&at| slots[at].path.len())
            .collect_vec();
        if shape.aspect == Aspect::Wide {
            lengths.reverse();
        }
        lengths.sort_by_key(|&at| self.rules.counts_joining_edges(&slots[at]));
        let scale = shape.scale.map_or(i128::MAX, |scale| scale as i128);
        let side =
            if shape.aspect == Aspect::Square { self.longest_side(&lengths) } else { i128::MAX };
        let mut sizes = Sizes { values: vec![None; slots.len()], size: 0, is_capped: false };
        let mut ranges = base.clone();
        let outermost = || lengths.iter().copied().filter(|&at| slots[at].path.is_empty());
        let (longer, times) = match shape.lengths {
            Lengths::Even => (None, 1),
            Lengths::FirstLonger(times) => {
                (outermost().min_by_key(|&at| slots[at].variable), times)
            }
            Lengths::LastLonger(times) => (outermost().max_by_key(|&at| slots[at].variable), times),
        };
        for &at in &lengths {
            let (range, is_capped) = self.allowed(&ranges, &slots[at]);
            let times = if Some(at) != longer && slots[at].path.is_empty() { times } else { 1 };
            let wanted = range.clamp(scale.min(side)) / times as i128;
            let length = settle(&mut ranges, at, wanted as i64)?;
            sizes.values[at] = Some(length);
            sizes.size = sizes.size.max(length as usize);
            sizes.is_capped |= is_capped && shape.scale.is_none();
        }
        let mut needs_a_size = lengths.iter().all(|&at| base.of[at].width() == 1);
        let (has_no_length, mut needs_a_start) = (needs_a_size, true);
        for &Single { slot, is_size } in
            self.singles.iter().filter(|single| !slots[single.slot].is_length)
        {
            let mut range = ranges.of[slot];
            if is_size || has_no_length {
                range.most = range.clamp(scale);
            }
            let level = match shape.numbers {
                _ if needs_a_size => Level::Greatest,
                Level::Ends if !is_size && std::mem::take(&mut needs_a_start) => Level::Least,
                level => level,
            };
            let number =
                settle(&mut ranges, slot, level.of(range.least as i64, range.most as i64))?;
            sizes.values[slot] = Some(number);
            if std::mem::take(&mut needs_a_size) {
                sizes.size = number.max(0) as usize;
            }
        }
        Ok(sizes)
    }

    /// The most that all lengths can be at once, but for those that can never be so much.
    fn longest_side(&self, lengths: &[usize]) -> i128 {
        let base = self.ranges();
        let most = |at: usize| self.allowed(&base, &self.rules.slots[at]).0.most;
        let is_possible = |side: i128| {
            let mut ranges = base.clone();
            lengths.iter().all(|&at| {
                let (range, wanted) =
                    (self.allowed(&ranges, &self.rules.slots[at]).0, side.min(most(at)));
                // A tie such as `edges.length == n - 1` may keep one a little short.
                range.most + 2 >= wanted
                    && settle(&mut ranges, at, range.clamp(wanted) as i64).is_ok()
            })
        };
        let longest = lengths.iter().map(|&at| most(at)).max().unwrap_or(0);
        if is_possible(longest) {
            return longest;
        }
        let (mut possible, mut too_long) = (1, longest);
        while too_long - possible > 1 {
            let side = possible.midpoint(too_long);
            *(if is_possible(side) { &mut possible } else { &mut too_long }) = side;
        }
        possible
    }
}

/// Fixes a slot at the nearest value that the rules allow, and gives that value.
fn settle(ranges: &mut Ranges, slot: usize, wanted: i64) -> Result<i64, usize> {
    let range = ranges.range(&ranges.rules.slots[slot]);
    let wanted = range.clamp(wanted.into());
    let nearest = (0..=REACH).flat_map(|distance| [wanted - distance, wanted + distance]).dedup();
    let mut broken = 0;
    for value in nearest.chain([range.least]).filter(|&value| range.contains(value)) {
        let mut trial = ranges.clone();
        match trial.limit(slot, Interval::point(value)) {
            Ok(()) => {
                *ranges = trial;
                return Ok(value as i64);
            }
            Err(rule) => broken = rule,
        }
    }
    Err(broken)
}
