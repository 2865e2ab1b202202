//! Draws a value from a parameter's domain. Every rule holds whatever the choices are, which is
//! what keeps a shrunk input valid.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Domain, Space, levels};
use crate::generate::linked;
use crate::model::case::Input;
use crate::model::choices::Choices;
use crate::model::nodes::{NodeShape, Table};
use crate::model::types::Type;
use crate::model::value::Value;
use crate::store::fixture::GridShape;

/// Floats are drawn in thousandths, or finer where the range is narrow.
const FRACTIONS: i64 = 1000;
const REDRAWS: usize = 20;

impl Space {
    pub fn generate(&self, choices: &mut Choices) -> Option<Input> {
        let mut arguments: Vec<Value> = Vec::new();
        for domain in &self.domains {
            arguments.push(if domain.is_node {
                let first_tree = self
                    .domains
                    .iter()
                    .position(|domain| domain.ty == Type::Node(NodeShape::Tree))?;
                let slots = arguments.get(first_tree)?.items();
                let nodes: Vec<_> = slots.filter(|slot| *slot != Value::Null).collect();
                (!nodes.is_empty()).then(|| choices.pick(&nodes))?
            } else {
                domain.draw(choices)?
            });
        }
        Some(Input::Positional(arguments))
    }
}

impl Domain {
    /// Whether its innermost lists hold strings.
    pub(super) fn has_words(&self) -> bool {
        *self.ty.leaf() == Type::Str && self.ty != Type::Str
    }

    pub(super) fn side(&self) -> RangeInclusive<usize> {
        self.len.0.max(self.inner_len.0)..=self.len.1.min(self.inner_len.1)
    }

    /// How many different items an innermost list can hold.
    pub(super) fn choices_for_an_item(&self) -> usize {
        match self.ty.leaf() {
            _ if self.has_words() => usize::MAX,
            Type::Float => usize::MAX,
            Type::Bool => 2,
            Type::Str | Type::Char => self.alphabet.len(),
            _ => (self.whole_range().end().abs_diff(*self.whole_range().start()) as usize)
                .saturating_add(1),
        }
    }

    fn whole_range(&self) -> RangeInclusive<i64> {
        let whole = |end: &Value| match end.as_int() {
            Some(int) => int.clamp(i64::MIN.into(), i64::MAX.into()) as i64,
            None => end.as_float().unwrap_or(0.0).floor() as i64,
        };
        whole(&self.range.0)..=whole(&self.range.1)
    }

    fn draw(&self, choices: &mut Choices) -> Option<Value> {
        let levels = levels(&self.ty);
        let (len, width) = match self.shape {
            _ if levels == 0 => (0, None),
            GridShape::Square if levels > 1 => {
                let side = self.length(choices, (*self.side().start(), *self.side().end()), true);
                (side, Some(side))
            }
            GridShape::Rectangle if levels > 1 => (
                self.length(choices, self.len, false),
                Some(self.length(choices, self.inner_len, true)),
            ),
            _ => (self.length(choices, self.len, levels == 1), None),
        };
        self.value(&self.ty, choices, len, width)
    }

    fn length(
        &self,
        choices: &mut Choices,
        (min, max): (usize, usize),
        is_innermost: bool,
    ) -> usize {
        let most = if self.distinct && is_innermost { self.choices_for_an_item() } else { max };
        choices.len(min..=max.min(most).max(min))
    }

    /// A value whose own length, if it has one, is `len`, and whose items' is `width` if that is fixed.
    fn value(
        &self,
        ty: &Type,
        choices: &mut Choices,
        len: usize,
        width: Option<usize>,
    ) -> Option<Value> {
        Some(match ty {
            Type::List(item) if matches!(**item, Type::List(_) | Type::Node(_) | Type::Nested) => {
                let items = choices.vec(len, |choices| self.item(item, choices, width));
                items.into_iter().collect::<Option<_>>()?
            }
            Type::List(item) => {
                Value::from_iter(self.innermost(item, choices, len, width, |_, _| ())?)
            }
            Type::Node(NodeShape::List) => {
                Value::from_iter(self.innermost(&Type::I32, choices, len, None, |_, _| ())?)
            }
            _ if ty.is_binary_tree() => self.tree(choices, len)?,
            Type::Node(_) | Type::Nested => {
                linked::arrange(ty, &self.innermost(&Type::I32, choices, len, None, |_, _| ())?)
            }
            Type::Str if self.has_words() => {
                choices.string(len, &String::from_iter(&self.alphabet)).into()
            }
            Type::Str => {
                let letters = self.innermost(&Type::Char, choices, len, None, |_, _| ())?;
                String::from_iter(letters.iter().filter_map(Value::as_str)).into()
            }
            Type::Char => Value::Str(
                self.alphabet[choices.int(0..=self.alphabet.len() as i32 - 1) as usize]
                    .to_string()
                    .into(),
            ),
            Type::Bool => Value::Bool(choices.flag()),
            Type::Float => {
                let (min, max) = (self.range.0.as_float()?, self.range.1.as_float()?);
                let whole = choices.long(self.whole_range()) as f64;
                let fraction = choices.long(0..=FRACTIONS) as f64;
                let float = match max - min < 0.1 {
                    true => min + (max - min) * fraction / FRACTIONS as f64,
                    false => (whole * FRACTIONS as f64 + fraction) / FRACTIONS as f64,
                };
                Value::Float(float.max(min).min(max))
            }
            _ => Value::Int(choices.long(self.whole_range()).into()),
        })
    }

    fn item(&self, ty: &Type, choices: &mut Choices, width: Option<usize>) -> Option<Value> {
        let len = match levels(ty) {
            0 => 0,
            levels => width.unwrap_or_else(|| self.length(choices, self.inner_len, levels == 1)),
        };
        self.value(ty, choices, len, width)
    }

    /// A list that `sorted` and `distinct` apply to. `beside` makes further choices for each item.
    fn innermost(
        &self,
        ty: &Type,
        choices: &mut Choices,
        len: usize,
        width: Option<usize>,
        mut beside: impl FnMut(&mut Choices, usize),
    ) -> Option<Vec<Value>> {
        let (mut used, mut count) = (BTreeSet::new(), 0);
        let items = choices.vec(len, |choices| {
            beside(choices, count);
            count += 1;
            let mut item = self.item(ty, choices, width)?;
            for attempt in 0.. {
                if !self.distinct || used.insert(item.to_string()) {
                    break;
                }
                item = match self.successor(&item, count - 1, attempt) {
                    Some(next) => next,
                    None => (attempt < REDRAWS).then(|| self.item(ty, choices, width))??,
                };
            }
            Some(item)
        });
        let mut items: Vec<_> = items.into_iter().collect::<Option<_>>()?;
        if self.sorted {
            items.sort_by(Value::order);
        }
        Some(items)
    }

    /// The value to try when `taken` is in use, going round the range. The first step is as long as
    /// the list, so that a run of equal choices does not search the same values again and again.
    fn successor(&self, taken: &Value, len: usize, attempt: usize) -> Option<Value> {
        let count = self.choices_for_an_item();
        let step = if attempt == 0 { len } else { 1 };
        match (taken, self.ty.leaf()) {
            _ if attempt > count => None,
            (Value::Int(int), _) => {
                let min = i128::from(*self.whole_range().start());
                Some(Value::Int(min + (int - min + step as i128) % count as i128))
            }
            (Value::Bool(flag), _) => Some(Value::Bool(!flag)),
            (Value::Str(text), _) if !self.has_words() => {
                let at = self.alphabet.iter().position(|&letter| text.starts_with(letter))?;
                Some(Value::Str(self.alphabet[(at + step) % count].to_string().into()))
            }
            _ => None,
        }
    }

    /// Each node takes one of the free places. Sorted, the values make it a search tree.
    fn tree(&self, choices: &mut Choices, len: usize) -> Option<Value> {
        let mut children: Vec<[Option<usize>; 2]> = Vec::new();
        let mut places = Vec::new();
        let values = self.innermost(&Type::I32, choices, len, None, |choices, node| {
            // The root makes a choice too, so that every node takes as many.
            let place = choices.long(0..=places.len().saturating_sub(1) as i64) as usize;
            if node > 0 {
                let (parent, side): (usize, usize) = places.remove(place);
                children[parent][side] = Some(node);
            }
            children.push([None, None]);
            places.extend([(node, 0), (node, 1)]);
        })?;
        let mut table = Table::default();
        for (value, links) in values.iter().zip(children) {
            table.push(value.clone(), links);
        }
        if self.sorted {
            for (node, value) in table.in_order().into_iter().zip(values) {
                table.values[node] = value;
            }
        }
        NodeShape::Tree.notation(&table).ok()
    }
}
