//! The range that each slot may still take, narrowed by the rules as sizes are chosen.

use super::expression::{Condition, Expression, Operator, Slot, WHOLE};
use super::interval::FAR;
use super::{Interval, Rules, Truth};
use crate::generate::data::Data;
use crate::generate::subject::Role;

/// Rules such as `a < b` and `b < a` would narrow each other by one for ever.
const MOST_ROUNDS: usize = 12;

#[derive(Clone)]
pub struct Ranges<'a> {
    pub rules: &'a Rules,
    /// Each slot's range is in its own units.
    pub of: Vec<Interval>,
}

impl<'a> Ranges<'a> {
    /// Nothing is known yet. A length starts from -1, so that a stated 0 shows.
    pub fn open(rules: &'a Rules) -> Self {
        let far = FAR / WHOLE;
        let open = |slot: &Slot| Interval::new(if slot.is_length { -1 } else { -far }, far);
        Self { rules, of: rules.slots.iter().map(open).collect() }
    }

    /// With the sizes and single numbers of an input known.
    pub fn given(rules: &'a Rules, data: &[Data]) -> Self {
        let mut ranges = Self::open(rules);
        for (at, slot) in rules.slots.iter().enumerate() {
            if (slot.is_length || slot.path.is_empty()) && !span(slot, data).is_empty() {
                ranges.of[at] = span(slot, data);
            }
        }
        // Only a rule that the input breaks can fail here, and that is found by itself.
        let _ = ranges.narrow();
        ranges
    }

    /// The position of a slot. Each argument of a design class is as long as its calls.
    pub fn position(&self, slot: &Slot) -> Option<usize> {
        let subject = &self.rules.subject;
        let is_argument = matches!(subject.variables[slot.variable].role, Role::Argument(_));
        if is_argument && slot.is_length && slot.path.is_empty() {
            return self.position(&Slot { variable: subject.calls()?, ..slot.clone() });
        }
        self.rules.slots.iter().position(|known| known == slot)
    }

    /// What all the rules on a slot allow. Those on one item overrule those on all, if they must.
    pub fn range(&self, slot: &Slot) -> Interval {
        let mut range = self.position(slot).map_or(Interval::ALL, |at| self.of[at]);
        if slot.path.iter().any(Option::is_some) {
            for (wider, &allowed) in self.rules.slots.iter().zip(&self.of) {
                if wider.covers(slot) && !range.meet(allowed).is_empty() {
                    range = range.meet(allowed);
                }
            }
        }
        range
    }

    /// The nodes that a list of edges may name.
    pub fn nodes(&self, edges: &Slot) -> Interval {
        let [from, to] = [0, 1].map(|column| self.range(&edges.item(None).item(Some(column))));
        from.join(to)
    }

    /// Limits a slot, and whatever follows from that. The error is a rule that can then not hold.
    pub fn limit(&mut self, slot: usize, range: Interval) -> Result<(), usize> {
        self.of[slot] = range;
        self.narrow()
    }

    pub fn narrow(&mut self) -> Result<(), usize> {
        let answer = self.rules.subject.inputs().len();
        for _ in 0..MOST_ROUNDS {
            let before = self.of.clone();
            for condition in &self.rules.conditions {
                let truth = self.truth(condition);
                if truth == Truth::Always {
                    continue;
                }
                let accesses = condition.accesses();
                // What holds of some items says nothing of the rest.
                let speaks_for_all = accesses
                    .iter()
                    .all(|access| access.fills_its_slot() && access.variable != answer);
                match truth {
                    _ if !speaks_for_all => {}
                    Truth::Never => return Err(condition.rule),
                    _ => accesses.iter().for_each(|access| self.shave(access.slot, condition)),
                }
            }
            if self.of == before {
                break;
            }
        }
        Ok(())
    }

    fn truth(&self, condition: &Condition) -> Truth {
        condition.truth(&|part| match part {
            Expression::Access(access) => {
                self.range(&self.rules.slots[access.slot]).scaled(access.unit)
            }
            Expression::Sum(access) => {
                let slot = &self.rules.slots[access.slot];
                let runs_over = slot.holders().zip(&slot.path).filter(|(_, at)| at.is_none());
                let counts = runs_over
                    .map(|(list, _)| self.range(&list.length()).meet(Interval::new(0, FAR)));
                let each = self.range(slot).scaled(access.unit);
                counts.fold(each, |sum, count| sum.combine(Operator::Times, count.scaled(WHOLE)))
            }
            _ => Interval::ALL,
        })
    }

    /// Cuts from each end of a slot the values with which the condition cannot hold.
    fn shave(&mut self, slot: usize, condition: &Condition) {
        let Interval { mut least, mut most } = self.range(&self.rules.slots[slot]);
        if least >= most {
            return;
        }
        let stated = self.of[slot];
        let is_covered = self.range(&self.rules.slots[slot]) != stated;
        let (first, last) = (least, most);
        let mut is_possible = |from, to| {
            self.of[slot] = Interval::new(from, to);
            self.truth(condition) != Truth::Never
        };
        least = first_where(least, most, |value| is_possible(first, value));
        most = -first_where(-most, -least, |value| is_possible(-value, last));
        let is_unchanged = is_covered && (least, most) == (first, last);
        self.of[slot] = if is_unchanged { stated } else { Interval::new(least, most) };
    }
}

/// The least value in the range that passes a test which all above it pass; `most` if none does.
fn first_where(mut least: i128, mut most: i128, mut passes: impl FnMut(i128) -> bool) -> i128 {
    if passes(least) {
        return least;
    }
    while least < most {
        let middle = least + (most - least) / 2;
        if passes(middle) {
            most = middle;
        } else {
            least = middle + 1;
        }
    }
    least
}

/// The least and the greatest that an input has in a slot, in its own units.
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
