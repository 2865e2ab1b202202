//! The input model: a problem's rules, made ready to generate from. Whatever they leave open is
//! taken from the problem's cases.

use itertools::Itertools;

use super::data::{Data, PARTS};
use super::rules::expression::{Access, Condition, Expression, Relation, Slot};
use super::rules::property::Property;
use super::rules::{Fact, Interval, Ranges, RuleError, Rules, span};
use super::subject::Role;
use crate::model::types::Type;

/// The most numbers or characters in one variable, whatever the rules allow.
pub const MOST_ITEMS: usize = 1_000_000;
/// Each row of an argument is an object of its own, and costs as much as many numbers.
pub const MOST_ROWS: usize = 200_000;
/// Rows this short have columns of their own, as an edge does.
const WIDEST_TUPLE: usize = 8;
/// An end beyond this was never stated.
const UNSTATED: i128 = 1 << 80;

pub struct InputModel {
    pub rules: Rules,
    pub examples: Vec<Vec<Data>>,
    /// The variables that some bound was assumed for.
    pub assumed: Vec<String>,
    /// Those of them that a value like the examples' may be wrong for: no rule bounds them from above.
    pub guessed: Vec<String>,
    /// The most tests that one example has.
    pub(super) most_tests_seen: usize,
    /// The slots that lack a stated end, each with its range as far as rules or examples show it.
    pub(super) unbounded: Vec<(Slot, Interval)>,
    /// An input that happens to keep the rules is taken as it is, with no mending.
    pub(super) is_imitating: bool,
    ranges: Vec<Interval>,
    /// The characters of each variable's examples, and whether no rule allows others.
    pub(super) letters: Vec<(Vec<Data>, bool)>,
    /// The slots that have one value in an input, in the order in which they are chosen.
    pub(super) singles: Vec<Single>,
}

#[derive(Clone, Copy)]
pub struct Single {
    pub slot: usize,
    /// It is a length, or a number that sets the scale of the rest, as a count of nodes does.
    pub is_size: bool,
}

impl InputModel {
    pub fn new(mut rules: Rules, examples: Vec<Vec<Data>>) -> Result<Self, RuleError> {
        add_columns(&mut rules, &examples);
        let contradiction =
            |rule| RuleError { rule, why: "it contradicts the other rules".to_owned() };
        let (ranges, (assumed, guessed, unbounded)) = (Ranges::open(&rules), Default::default());
        let mut closing = Closing { ranges, examples: &examples, assumed, guessed, unbounded };
        closing.ranges.narrow().map_err(contradiction)?;
        let letters =
            (0..rules.subject.variables.len()).map(|variable| closing.letters(variable)).collect();
        let inputs = rules
            .slots
            .iter()
            .enumerate()
            .filter(|(_, slot)| slot.variable < rules.subject.inputs().len());
        // Lengths first, and columns before all that they are among.
        let order = |slot: &Slot| (!slot.is_length, slot.path.iter().all(Option::is_none));
        for (at, slot) in inputs.sorted_by_key(|(_, slot)| order(slot)) {
            if closing.ranges.position(slot) == Some(at) {
                closing.close(at, slot).map_err(contradiction)?;
            }
        }
        let Closing { ranges, assumed, guessed, unbounded, .. } = closing;
        refuse_huge(&ranges)?;
        let (singles, ranges) = (singles(&ranges, &examples), ranges.of);
        let [assumed, guessed] = [assumed, guessed].map(|it| it.into_iter().unique().collect());
        Ok(Self {
            rules,
            examples,
            assumed,
            guessed,
            most_tests_seen: 1,
            unbounded,
            is_imitating: false,
            ranges,
            letters,
            singles,
        })
    }

    /// Lets the lists inside a variable differ in length, whatever the cases show.
    pub(super) fn make_ragged(&mut self, variable: usize) {
        let slots = &self.rules.slots;
        self.singles
            .retain(|it| slots[it.slot].variable != variable || slots[it.slot].path.is_empty());
    }

    pub fn ranges(&self) -> Ranges<'_> {
        Ranges { rules: &self.rules, of: self.ranges.clone() }
    }
}

/// Where rules name some columns of short rows, the rest are columns too.
fn add_columns(rules: &mut Rules, examples: &[Vec<Data>]) {
    for slot in rules.slots.clone() {
        let (Some(Some(_)), Some(row)) = (slot.path.last(), slot.holders().last()) else {
            continue;
        };
        let width = seen(&row.length(), examples);
        if !slot.is_length && width.least == width.most && width.most <= WIDEST_TUPLE as i128 {
            let missing = (0..width.most as usize).map(|column| row.item(Some(column)));
            let missing = missing.filter(|column| !rules.slots.contains(column)).collect_vec();
            rules.slots.extend(missing);
        }
    }
}

fn seen(slot: &Slot, examples: &[Vec<Data>]) -> Interval {
    examples
        .iter()
        .map(|data| span(slot, data))
        .fold(Interval::new(i128::MAX / 4, i128::MIN / 4), Interval::join)
}

/// Gives each slot two ends.
struct Closing<'a> {
    ranges: Ranges<'a>,
    examples: &'a [Vec<Data>],
    assumed: Vec<String>,
    guessed: Vec<String>,
    unbounded: Vec<(Slot, Interval)>,
}

impl Closing<'_> {
    fn has_options(&self, slot: &Slot) -> bool {
        let lists_them = |fact: &Fact| {
            let holds_it = fact.slot.covers(&Slot { is_length: false, ..slot.clone() })
                || slot.holders().any(|holder| fact.slot.covers(&holder));
            matches!(fact.property, Property::OneOf(_) | Property::ItemOf(_)) && holds_it
        };
        self.ranges.rules.facts.iter().any(lists_them)
    }

    fn letters(&mut self, variable: usize) -> (Vec<Data>, bool) {
        let rules = self.ranges.rules;
        let mut slot = Slot::new(variable, &[]);
        while rules.subject.type_at(variable, slot.path.len() + 1).is_some() {
            slot = slot.item(None);
        }
        if rules.subject.type_at(variable, slot.path.len()) != Some(&Type::Char) {
            return (Vec::new(), false);
        }
        let mut letters = Vec::new();
        for example in self.examples {
            example[variable].visit(&slot.path, &mut |letter| letters.push(letter.clone()));
        }
        let range = self.ranges.range(&slot);
        let are_all = !self.has_options(&slot) && (range.least < 0 || range.most > UNSTATED);
        if are_all {
            self.assumed.push(rules.subject.variables[variable].name.clone());
            self.guessed.push(rules.subject.variables[variable].name.clone());
            letters.extend(
                letters
                    .is_empty()
                    .then_some(['a', 'b'])
                    .into_iter()
                    .flatten()
                    .map(|c| Data::Number(c as i64)),
            );
        }
        (letters.into_iter().sorted().dedup().collect(), are_all)
    }

    fn close(&mut self, at: usize, slot: &Slot) -> Result<(), usize> {
        let subject = &self.ranges.rules.subject;
        let variable = &subject.variables[slot.variable];
        let ty = subject.type_at(slot.variable, slot.path.len()).unwrap_or(&Type::Any);
        let (mut range, seen) = (self.ranges.range(slot), seen(slot, self.examples));
        let natural = match (ty, subject.callable().len()) {
            (_, 0) if variable.role == Role::Calls && slot.is_length => Interval::point(0),
            _ if slot.is_length => Interval::new(0, i64::MAX.into()),
            (_, methods) if variable.role == Role::Calls => {
                Interval::new(0, methods.max(1) as i128 - 1)
            }
            (Type::Bool, _) => Interval::new(0, 1),
            (Type::Char, _) => Interval::new(0, char::MAX as i128),
            (Type::Int(name), _) => integer_range(name),
            _ => Interval::new(-i128::from(i64::MAX / 2), (i64::MAX / 2).into()),
        };
        let is_number = matches!(ty, Type::Int(_) | Type::Float) && variable.role != Role::Calls;
        if (slot.is_length || is_number) && !self.is_all_columns(slot) {
            let unit = if *ty == Type::Float && !slot.is_length { PARTS.into() } else { 1 };
            let seen = if seen.is_empty() { Interval::new(0, 8 * unit) } else { seen };
            let lacks_least = range.least < if slot.is_length { 0 } else { -UNSTATED };
            let lacks_most = range.most > UNSTATED;
            if lacks_least {
                // A list with only a greatest length may be short, but need not be empty.
                range.least =
                    if slot.is_length && !lacks_most { seen.least.min(1) } else { seen.least }
                        .min(range.most);
            }
            if lacks_most {
                range.most = seen.most.max(range.least);
            }
            if (lacks_most || lacks_least && !slot.is_length) && !self.has_options(slot) {
                self.unbounded.push((slot.clone(), range));
            }
            let is_fixed = slot.is_length && range.least == range.most;
            if (lacks_most || lacks_least && !slot.is_length)
                && !is_fixed
                && !self.has_options(slot)
            {
                self.assumed.push(variable.name.clone());
                self.guessed.extend(lacks_most.then(|| variable.name.clone()));
            }
            // Contest pages often leave out that a number starts from 1. The examples' own range is
            // evidence, so a failure below it stays in doubt.
            if lacks_least && slot.path.is_empty() && subject.text().is_some() {
                range.least = range.least.min(unit);
            }
        }
        let closed = range.meet(natural);
        self.ranges.limit(
            at,
            if closed.is_empty() { Interval::point(natural.clamp(range.least)) } else { closed },
        )
    }

    /// Whether each item that the slot stands for has a slot of its own.
    fn is_all_columns(&self, slot: &Slot) -> bool {
        let (Some(None), Some(row)) = (slot.path.last(), slot.holders().last()) else {
            return false;
        };
        let width = self.ranges.range(&row.length()).most;
        let has_slot = |column| self.ranges.position(&row.item(Some(column))).is_some();
        !slot.is_length && width <= WIDEST_TUPLE as i128 && (0..width as usize).all(has_slot)
    }
}

fn integer_range(name: &'static str) -> Interval {
    let (least, most) = Type::Int(name).integer_range().unwrap_or((i128::MIN, u128::MAX));
    Interval::new(least.max(i64::MIN.into()), most.min(i64::MAX as u128) as i128)
}

fn refuse_huge(ranges: &Ranges) -> Result<(), RuleError> {
    let rules = ranges.rules;
    for slot in rules
        .slots
        .iter()
        .filter(|slot| !slot.is_length && slot.variable < rules.subject.inputs().len())
    {
        let fewest = slot
            .holders()
            .fold(1i128, |items, list| items.saturating_mul(ranges.range(&list.length()).least));
        if fewest > 4 * MOST_ITEMS as i128 {
            let is_about_it =
                |access: &&Access| access.is_length && access.variable == slot.variable;
            let stating = rules
                .conditions
                .iter()
                .find(|condition| condition.accesses().iter().any(is_about_it));
            let name = &rules.subject.variables[slot.variable].name;
            let why = format!(
                "`{name}` would need over {} items, more than the judge makes",
                4 * MOST_ITEMS
            );
            return Err(RuleError { rule: stating.map_or(0, |condition| condition.rule), why });
        }
    }
    Ok(())
}

/// Numbers that set the scale, then lengths, then the other numbers.
fn singles(ranges: &Ranges, examples: &[Vec<Data>]) -> Vec<Single> {
    let rules = ranges.rules;
    let mut singles = Vec::new();
    for (at, slot) in rules.slots.iter().enumerate() {
        let Some(variable) = rules.subject.inputs().get(slot.variable) else { continue };
        let is_plain_number =
            !slot.is_length && slot.path.is_empty() && variable.role == Role::Plain;
        if is_plain_number && variable.ty != Type::Char {
            singles.push(Single { slot: at, is_size: sets_the_scale(rules, at) });
        } else if slot.is_length
            && ranges.position(slot) == Some(at)
            && is_uniform(rules, at, examples)
        {
            singles.push(Single { slot: at, is_size: true });
        }
    }
    singles.sort_by_key(|single| {
        let slot = &rules.slots[single.slot];
        (!single.is_size, slot.is_length, rules.counts_joining_edges(slot))
    });
    singles
}

/// Whether a number bounds items, or a length from above.
fn sets_the_scale(rules: &Rules, slot: usize) -> bool {
    let mut comparisons = rules.conditions.iter().flat_map(|condition| condition.comparisons());
    comparisons.any(|comparison| {
        let (less, greater) = match comparison.relation {
            Relation::Unequal => return false,
            Relation::AtLeast | Relation::Greater => (&comparison.right, &comparison.left),
            _ => (&comparison.left, &comparison.right),
        };
        let bounds = |less: &Expression, greater: &Expression| {
            greater.accesses().iter().any(|access| access.slot == slot)
                && less.accesses().iter().any(|access| access.is_length || !access.path.is_empty())
        };
        bounds(less, greater) || comparison.relation == Relation::Equal && bounds(greater, less)
    })
}

/// Whether the lists in a slot are all as long: by a rule, or because no case shows otherwise.
fn is_uniform(rules: &Rules, at: usize, examples: &[Vec<Data>]) -> bool {
    let slot = &rules.slots[at];
    let equates = |condition: &Condition| {
        let is_its = |side: &Expression| side.as_access().is_some_and(|access| access.slot == at);
        condition.only().is_some_and(|only| {
            only.relation == Relation::Equal && (is_its(&only.left) || is_its(&only.right))
        })
    };
    if slot.path.iter().all(Option::is_some) || rules.conditions.iter().any(equates) {
        return true;
    }
    if rules.subject.text().is_some_and(|text| text.counts(slot.variable, slot.path.len())) {
        return false;
    }
    let is_argument = matches!(rules.subject.variables[slot.variable].role, Role::Argument(_));
    let is_row =
        matches!(rules.subject.type_at(slot.variable, slot.path.len()), Some(Type::List(_)));
    let shows_rows = |data: &&Vec<Data>| data[slot.variable].items().len() > 1;
    let is_ragged = |data: &Vec<Data>| span(slot, data).width() > 1;
    let is_one_width = seen(slot, examples).width() == 1;
    !examples.iter().any(is_ragged)
        && if is_argument {
            is_one_width
        } else {
            is_row || examples.iter().filter(shows_rows).count() > 1
        }
}
