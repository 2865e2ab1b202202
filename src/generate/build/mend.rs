//! Changes the items that break a rule between items, as little as will do. It makes no choices, so
//! a record still makes one input.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::distinct::{make_distinct, spread};
use super::items::Plan;
use super::{graphs, relate};
use crate::generate::data::Data;
use crate::generate::input_model::InputModel;
use crate::generate::rules::expression::{Access, Condition};
use crate::generate::rules::property::{Graph, Property, is_prime};
use crate::generate::rules::{Cell, Fact, Ranges, Rules};

/// Mending one rule may break another.
const ROUNDS: usize = 5;
/// No two primes below 10^12 are further apart.
const PRIME_GAP: i64 = 540;
const ATTEMPTS: u32 = 24;
/// With so many breaches that no change mends, the rest are not worth the time.
const MOST_FAILURES: usize = 1000;

/// The error is a rule that is still broken.
pub fn mend(
    model: &InputModel,
    ranges: &Ranges,
    plans: &[Plan],
    data: &mut [Data],
) -> Result<(), usize> {
    let rules = &model.rules;
    for round in 0..ROUNDS {
        let mut was_right = true;
        for condition in &rules.conditions {
            was_right &= mend_condition(rules, condition, plans, data, round);
        }
        for fact in &rules.facts {
            if !rules.is_true(fact, data) {
                was_right = false;
                mend_fact(
                    fact,
                    rules,
                    ranges,
                    plans[fact.slot.variable].at(&fact.slot.path),
                    data,
                    round,
                );
            }
        }
        if was_right {
            return Ok(());
        }
    }
    rules.first_broken(data).map_or(Ok(()), Err)
}

/// Says whether it held already.
fn mend_condition(
    rules: &Rules,
    condition: &Condition,
    plans: &[Plan],
    data: &mut [Data],
    round: usize,
) -> bool {
    let (mut breaches, mut count) = (Vec::new(), 0);
    let checked = rules.breaches(condition, data, &mut |indices| {
        breaches.extend_from_slice(indices);
        count += 1;
        ControlFlow::Continue(())
    });
    if count == 0 {
        return checked.is_continue();
    }
    let mut accesses = condition.accesses();
    accesses.retain(|access| {
        !access.is_length && access.variable < plans.len() && !condition.sums(access)
    });
    // Either side takes its turn to give way, in case another rule holds it fast.
    if round.is_multiple_of(2) {
        accesses.reverse();
    }
    // Items before single numbers, which other things were made to fit.
    accesses.sort_by_key(|access| access.path.is_empty());
    let (width, mut failures) = (breaches.len() / count, 0);
    for at in (0..count).filter(|_| checked.is_continue()) {
        let mut mender =
            Mender { condition, plans, data, indices: &breaches[at * width..][..width] };
        let is_mended = mender.holds()
            || mender.swap(&accesses)
            || accesses.iter().any(|access| mender.change(access, at as u64));
        failures += usize::from(!is_mended);
        if failures > MOST_FAILURES {
            break;
        }
    }
    false
}

/// One breach of a condition.
struct Mender<'a> {
    condition: &'a Condition,
    plans: &'a [Plan],
    data: &'a mut [Data],
    indices: &'a [usize],
}

impl<'a> Mender<'a> {
    fn cell(&self) -> Cell<'_> {
        Cell { data: self.data, indices: self.indices }
    }

    fn holds(&self) -> bool {
        self.cell().keeps(self.condition)
    }

    /// Where an access is in this breach, how it was made, and the number there.
    fn locate(&mut self, access: &Access) -> Option<(Vec<Option<usize>>, &'a Plan, i64)> {
        let path: Vec<_> = access
            .path
            .iter()
            .map(|index| self.cell().position(index).map(Some))
            .collect::<Option<_>>()?;
        let mut number = None;
        self.data[access.variable].visit(&path, &mut |item| number = Some(item.number()));
        let plan = self.plans[access.variable].at(&path);
        Some((path, plan, number?))
    }

    fn set(&mut self, access: &Access, path: &[Option<usize>], number: i64) {
        self.data[access.variable].visit_mut(path, &mut |item| *item = Data::Number(number));
    }

    fn swap(&mut self, accesses: &[&Access]) -> bool {
        let [first, second] = accesses else { return false };
        let (Some((here, plan, a)), Some((there, other_plan, b))) =
            (self.locate(first), self.locate(second))
        else {
            return false;
        };
        if !allows(plan, b) || !allows(other_plan, a) {
            return false;
        }
        for (a, b) in [(b, a), (a, b)] {
            self.set(first, &here, a);
            self.set(second, &there, b);
            if self.holds() {
                return true;
            }
        }
        false
    }

    /// Tries its neighbours, then what it is compared with, and then anything.
    fn change(&mut self, access: &Access, seed: u64) -> bool {
        let Some((path, plan, old)) = self.locate(access) else { return false };
        let sides = self
            .condition
            .comparisons()
            .flat_map(|comparison| [&comparison.left, &comparison.right]);
        let compared: Vec<_> = sides
            .filter_map(|side| i64::try_from(self.cell().value(side)? / access.unit).ok())
            .collect();
        let near = |number: i64| [number, number.saturating_sub(1), number.saturating_add(1)];
        let mut rng = Rng::with_seed(seed);
        let any = std::iter::repeat_with(|| match &plan.options {
            Some(options) => options[rng.usize(..options.len())].number(),
            None => rng.i64(plan.least..=plan.most),
        });
        let tries =
            [old].into_iter().chain(compared).flat_map(near).chain(any.take(ATTEMPTS as usize));
        // One item may have a rule that overrules its list's, as a root's parent of -1 does.
        let is_exception = !access.fills_its_slot() && self.condition.indices.is_empty();
        let tries = tries.chain([plan.least, plan.most]);
        let (allowed, others): (Vec<_>, Vec<_>) = match is_exception {
            true => tries.partition(|&number| allows(plan, number)),
            false => {
                return self.try_each(access, &path, old, tries.filter(|&it| allows(plan, it)));
            }
        };
        self.try_each(access, &path, old, allowed.into_iter().chain(others))
    }

    fn try_each(
        &mut self,
        access: &Access,
        path: &[Option<usize>],
        old: i64,
        numbers: impl Iterator<Item = i64>,
    ) -> bool {
        for number in numbers {
            self.set(access, path, number);
            if self.holds() {
                return true;
            }
        }
        self.set(access, path, old);
        false
    }
}

fn allows(plan: &Plan, number: i64) -> bool {
    match &plan.options {
        Some(options) => options.contains(&Data::Number(number)),
        None => (plan.least..=plan.most).contains(&number),
    }
}

fn mend_fact(
    fact: &Fact,
    rules: &Rules,
    ranges: &Ranges,
    plan: &Plan,
    data: &mut [Data],
    round: usize,
) {
    if let Property::Related(kinship, other) = &fact.property {
        return relate::relate(*kinship, &fact.slot, other, plan, data);
    }
    let only_drops = round + 2 >= ROUNDS;
    let mut found = Vec::new();
    data[fact.slot.variable].visit_mut(&fact.slot.path, &mut |item| found.push(item));
    if fact.property == Property::DistinctThroughout {
        return spread(found, plan);
    }
    for list in found {
        match fact.property {
            Property::Distinct => make_distinct(list, plan.item(None), only_drops),
            Property::Ordered { is_descending, is_strict } => {
                if is_strict {
                    make_distinct(list, plan.item(None), only_drops);
                }
                list.items_mut().sort_unstable();
                if is_descending {
                    list.items_mut().reverse();
                }
            }
            Property::Graph(Graph::Simple) => graphs::make_simple(list, ranges.nodes(&fact.slot)),
            Property::Graph(Graph::Acyclic) => graphs::make_acyclic(list, ranges.nodes(&fact.slot)),
            Property::NoLeadingZeros if !fact.property.is_true_of(list) => {
                list.items_mut()[0] = letter_but(plan, "0");
            }
            Property::SingleSpaced => space_singly(list.items_mut(), &letter_but(plan, " ")),
            Property::Balanced => balance(list.items_mut(), &letter_but(plan, "()")),
            Property::Occurs(Some(value), times) => {
                let scarce = rules.facts.iter().filter_map(|other| match other.property {
                    Property::Occurs(value, _) if other.slot == fact.slot => value,
                    _ => None,
                });
                relate::recount(list, plan, value, times, &scarce.collect::<Vec<_>>());
            }
            Property::Occurs(None, times) => relate::repeat_each(list, plan, times),
            Property::SortedColumns => sort_columns(list.items_mut()),
            Property::Majority => relate::give_majority(list),
            Property::Prime => {
                let mut below = (0..=PRIME_GAP).map(|gap| list.number().max(2) - gap);
                below.find(|&it| is_prime(it)).inspect(|&it| *list = Data::Number(it));
            }
            Property::Palindrome => {
                let items = list.items_mut();
                (0..items.len() / 2).for_each(|at| items[items.len() - 1 - at] = items[at].clone());
            }
            Property::NotBlank if !fact.property.is_true_of(list) => {
                let at = relate::chance_from(list).choice(0..list.items().len());
                at.inspect(|&at| list.items_mut()[at] = letter_but(plan, " "));
            }
            Property::Format(format) if !fact.property.is_true_of(list) => {
                *list = format.draw(&mut relate::chance_from(list))
            }
            _ => {}
        }
    }
}

fn letter(c: char) -> Data {
    Data::Number(c as i64)
}

/// A character that the string may hold, other than these.
fn letter_but(string: &Plan, others: &str) -> Data {
    let plan = string.item(None);
    let listed = plan.options.iter().flatten().cloned();
    let mut allowed = listed.chain((plan.least..=plan.most).take(3).map(Data::Number));
    allowed.find(|option| !others.chars().any(|c| *option == letter(c))).unwrap_or(letter('1'))
}

/// Rows that were sorted stay so.
fn sort_columns(rows: &mut [Data]) {
    for column in 0..rows.iter().map(|row| row.items().len()).max().unwrap_or(0) {
        let mut cells: Vec<_> =
            rows.iter_mut().filter_map(|row| row.items_mut().get_mut(column)).collect();
        let mut numbers: Vec<_> = cells.iter().map(|cell| cell.number()).collect();
        numbers.sort_unstable();
        cells.iter_mut().zip(numbers).for_each(|(cell, number)| **cell = Data::Number(number));
    }
}

fn space_singly(text: &mut [Data], filler: &Data) {
    for at in 0..text.len() {
        let is_misplaced = at == 0 || at + 1 == text.len() || text[at - 1] == letter(' ');
        if is_misplaced && text[at] == letter(' ') {
            text[at] = filler.clone();
        }
    }
}

fn balance(text: &mut [Data], filler: &Data) {
    let mut brackets: Vec<_> =
        text.iter_mut().filter(|c| [letter('('), letter(')')].contains(c)).collect();
    if brackets.len() % 2 == 1 {
        *brackets.remove(0) = filler.clone();
    }
    let (mut depth, count) = (0, brackets.len());
    for (at, bracket) in brackets.into_iter().enumerate() {
        let opens = depth == 0 || depth < count - at && *bracket == letter('(');
        *bracket = letter(if opens { '(' } else { ')' });
        depth = if opens { depth + 1 } else { depth - 1 };
    }
}
