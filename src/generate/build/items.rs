//! Fills a variable with items, each within its own bounds.

use std::cell::OnceCell;

use super::sampler::Sampler;
use super::sizes::Sizes;
use super::trees::{self, Fullness};
use crate::generate::data::{Data, PARTS};
use crate::generate::input_model::InputModel;
use crate::generate::rules::Ranges;
use crate::generate::rules::expression::Slot;
use crate::generate::rules::property::Property;
use crate::generate::shape::Pattern;
use crate::generate::subject::Role;
use crate::model::choices::Recording;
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
    pub fn new(model: &InputModel, ranges: &Ranges, sizes: Option<&Sizes>, slot: Slot) -> Self {
        let rules = &model.rules;
        let ty = rules.subject.type_at(slot.variable, slot.path.len()).unwrap_or(&Type::Any);
        let is_list = rules.subject.type_at(slot.variable, slot.path.len() + 1).is_some();
        // The rules on the whole of a column, or of all the items, hold for each item.
        let measured = Slot { is_length: is_list, ..slot.clone() };
        let widest = rules.slots.iter().filter(|known| known.covers(&measured));
        let known =
            widest.max_by_key(|known| known.path.iter().flatten().count()).unwrap_or(&measured);
        let range = model.allowed(ranges, known).0;
        let form = if is_list {
            let inner = |at| Self::new(model, ranges, sizes, slot.item(at));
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
        let (letters, are_all) = &model.letters[slot.variable];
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

    /// The values that a number or an option may have are in places, counted from 0 to this.
    pub fn last_place(&self) -> u64 {
        self.options.as_ref().map_or(self.most.abs_diff(self.least), |all| all.len() as u64 - 1)
    }

    pub fn place_of(&self, value: &Data) -> u64 {
        match &self.options {
            Some(options) => options.binary_search(value).unwrap_or(0) as u64,
            None => value.number().min(self.most).max(self.least).abs_diff(self.least),
        }
    }

    pub fn at_place(&self, place: u64) -> Data {
        match &self.options {
            Some(options) => options[place as usize].clone(),
            None => Data::Number(self.least.wrapping_add_unsigned(place)),
        }
    }

    /// Where `like` is given, the choices are those that come nearest to it.
    pub fn make(&self, sampler: &mut Sampler, like: Option<&Data>) -> Data {
        let (least, most) = (self.least, self.most);
        if let Some(options) = &self.options {
            let is_usual = |at: usize| self.usual.contains(&options[at]);
            let favoured = self.favoured.get_or_init(|| sampler.favour(options.len(), is_usual));
            let wanted = like.and_then(|like| options.iter().position(|option| option == like));
            return options[sampler.option(favoured, wanted)].clone();
        }
        let Form::List { planned, tree, .. } = &self.form else {
            return Data::Number(match self.form {
                _ if least == most => least,
                Form::Float => self.float(sampler, like.map(Data::number)),
                _ => sampler.item(least, most, like.map(Data::number)),
            });
        };
        let is_ragged = sampler.shape().is_some_and(|shape| shape.pattern == Pattern::FewValues);
        let fresh = |sampler: &mut Sampler| match planned.filter(|_| sampler.shape().is_some()) {
            Some(planned) if is_ragged => sampler.between(least, planned),
            Some(planned) => planned,
            None => {
                like.map_or_else(|| sampler.fresh_size(least, most), |it| it.items().len() as i64)
            }
        };
        let mut len = if least == most { least } else { sampler.take(least, most, fresh) } as usize;
        if let Some(fullness) = tree {
            len = fullness.nodes_within(len);
        }
        let items = sampler.list(len, |sampler, at| {
            self.item(Some(at)).make(sampler, like.and_then(|like| like.items().get(at)))
        });
        match tree {
            Some(fullness) => trees::grow(items, *fullness, sampler, like),
            None => Data::List(items),
        }
    }

    /// Chooses a whole part and then hundredths, or finer steps where the range is narrow.
    fn float(&self, sampler: &mut Sampler, wanted: Option<i64>) -> i64 {
        let Self { least, most, .. } = *self;
        let [first, last] = [least, most].map(|end| end.div_euclid(PARTS));
        let whole = PARTS * sampler.item(first, last, wanted.map(|it| it.div_euclid(PARTS)));
        let is_narrow = most.abs_diff(least) < PARTS as u64 / 10;
        let (start, step, steps) =
            if is_narrow { (least, 1, most - least) } else { (whole, PARTS / 100, 99) };
        let wanted = wanted.map(|wanted| (wanted - start) / step);
        let taken =
            sampler.take(0, steps, |sampler| wanted.unwrap_or_else(|| sampler.between(0, steps)));
        (start + taken * step).clamp(least, most)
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
