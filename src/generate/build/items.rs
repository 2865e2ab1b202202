//! Fills a variable with items, each within its own bounds.

use std::cell::OnceCell;

use super::shape::Pattern;
use super::sizes::Sizes;
use super::source::Source;
use super::trees::{self, Fullness};
use crate::generate::constraints::Constraints;
use crate::generate::data::{Data, PARTS};
use crate::generate::rules::Ranges;
use crate::generate::rules::expression::Slot;
use crate::generate::rules::property::Property;
use crate::generate::subject::Role;
use crate::model::types::Type;

/// How to make whatever stands in one slot.
pub struct Plan {
    pub slot: Slot,
    /// If it must be one of some values.
    pub options: Option<Vec<Data>>,
    /// The range of the number, or of the list's length.
    pub least: i64,
    pub most: i64,
    form: Form,
    usual: Vec<Data>,
    favoured: OnceCell<Vec<usize>>,
}

enum Form {
    Number,
    Float,
    List {
        each: Box<Plan>,
        /// The items that have rules of their own.
        columns: Vec<(usize, Plan)>,
        /// Its length in an input of some shape.
        planned: Option<i64>,
        tree: Option<Fullness>,
    },
}

impl Plan {
    pub fn new(
        constraints: &Constraints,
        ranges: &Ranges,
        sizes: Option<&Sizes>,
        slot: Slot,
    ) -> Self {
        let rules = &constraints.rules;
        let ty = rules.subject.type_at(slot.variable, slot.path.len()).unwrap_or(&Type::Any);
        let is_list = rules.subject.type_at(slot.variable, slot.path.len() + 1).is_some();
        // The rules on the whole of a column, or of all the items, hold for each item.
        let measured = Slot { is_length: is_list, ..slot.clone() };
        let widest = rules.slots.iter().filter(|known| known.covers(&measured));
        let known =
            widest.max_by_key(|known| known.path.iter().flatten().count()).unwrap_or(&measured);
        let range = constraints.allowed(ranges, known).0;
        let form = if is_list {
            let inner = |at| Self::new(constraints, ranges, sizes, slot.item(at));
            Form::List {
                each: Box::new(inner(None)),
                columns: columns_of(&rules.slots, &slot)
                    .into_iter()
                    .map(|at| (at, inner(Some(at))))
                    .collect(),
                planned: sizes.and_then(|sizes| sizes.values[ranges.position(known)?]),
                tree: ty.is_binary_tree().then(|| Fullness::of(rules, &slot)),
            }
        } else if *ty == Type::Float {
            Form::Float
        } else {
            Form::Number
        };
        let (letters, are_all) = &constraints.letters[slot.variable];
        let mut options = (*ty == Type::Char && *are_all).then(|| letters.clone());
        if rules.subject.variables[slot.variable].role == Role::Calls && !is_list {
            options = Some((0..=range.most as i64).map(Data::Number).collect());
        }
        for fact in rules.facts.iter().filter(|fact| fact.slot.covers(&slot)) {
            if let Property::OneOf(listed) = &fact.property {
                let earlier = options.take().filter(|_| !are_all);
                let is_possible = |option: &&Data| {
                    earlier.as_ref().is_none_or(|earlier| earlier.contains(option))
                        && (is_list || range.contains(option.number().into()))
                };
                options = Some(listed.iter().filter(is_possible).cloned().collect());
            }
        }
        let is_fixed = !is_list && range.width() == 1;
        Self {
            slot,
            options: options.filter(|options| !options.is_empty() && !is_fixed),
            least: range.least as i64,
            most: range.most as i64,
            form,
            usual: letters.clone(),
            favoured: OnceCell::new(),
        }
    }

    /// About how many numbers it will hold.
    pub fn items(&self) -> usize {
        match &self.form {
            Form::List { each, planned, .. } if self.options.is_none() => {
                planned.unwrap_or(self.least).clamp(self.least, self.most) as usize * each.items()
            }
            _ => 1,
        }
    }

    pub fn item(&self, at: Option<usize>) -> &Self {
        let Form::List { each, columns, .. } = &self.form else { return self };
        columns.iter().find(|(column, _)| Some(*column) == at).map_or(each, |(_, plan)| plan)
    }

    pub fn at(&self, path: &[Option<usize>]) -> &Self {
        path.iter().fold(self, |plan, &at| plan.item(at))
    }

    pub fn is_number(&self) -> bool {
        !matches!(self.form, Form::List { .. })
    }

    pub fn make(&self, source: &mut Source) -> Data {
        let (least, most) = (self.least, self.most);
        if let Some(options) = &self.options {
            let is_usual = |at: usize| self.usual.contains(&options[at]);
            let favoured = self.favoured.get_or_init(|| source.favour(options.len(), is_usual));
            return options[source.option(options.len(), favoured)].clone();
        }
        let Form::List { planned, tree, .. } = &self.form else {
            return Data::Number(match self.form {
                _ if least == most => least,
                Form::Float => self.float(source),
                _ => source.item(least, most),
            });
        };
        let is_ragged = source.shape().is_some_and(|shape| shape.pattern == Pattern::FewValues);
        let fresh = |source: &mut Source| match planned.filter(|_| source.shape().is_some()) {
            Some(planned) if is_ragged => source.between(least, planned),
            Some(planned) => planned,
            None => source.fresh_size(least, most),
        };
        let mut len = if least == most { least } else { source.take(least, most, fresh) } as usize;
        if let Some(fullness) = tree {
            len = fullness.nodes_within(len);
        }
        let items = source.list(len, |source, at| self.item(Some(at)).make(source));
        match tree {
            Some(fullness) => trees::grow(items, *fullness, source),
            None => Data::List(items),
        }
    }

    /// A whole part, and then hundredths.
    fn float(&self, source: &mut Source) -> i64 {
        let whole = source.item(self.least.div_euclid(PARTS), self.most.div_euclid(PARTS));
        let hundredths = source.take(0, 99, |source| source.between(0, 99));
        (whole * PARTS + hundredths * PARTS / 100).clamp(self.least, self.most)
    }
}

/// The positions in a list that some slot singles out.
fn columns_of(slots: &[Slot], list: &Slot) -> Vec<usize> {
    let depth = list.path.len();
    let inside = slots
        .iter()
        .filter(|slot| slot.holders().nth(depth).is_some_and(|holder| holder.covers(list)));
    let mut columns: Vec<_> = inside.filter_map(|slot| slot.path[depth]).collect();
    columns.sort_unstable();
    columns.dedup();
    columns
}
