//! What the cases span, for one parameter.

use std::collections::BTreeSet;

use crate::generate::linked;
use crate::model::types::Type;
use crate::model::value::Value;
use crate::store::fixture::GridShape;

#[derive(Default)]
pub struct Survey {
    pub range: Option<(Value, Value)>,
    /// The outermost lengths, and all those inside.
    pub lens: [Option<(usize, usize)>; 2],
    pub letters: BTreeSet<char>,
    /// Over the innermost lists: the neighbours, and the pairs, that were seen.
    neighbours: usize,
    pairs: usize,
    has_descent: bool,
    has_repeat: bool,
    has_words: bool,
    /// How many values had several rows.
    grids: usize,
    is_ragged: bool,
    is_oblong: bool,
}

impl Survey {
    pub fn of(ty: &Type, values: &[Value]) -> Self {
        let mut survey = Self { has_words: *ty.leaf() == Type::Str, ..Self::default() };
        values.iter().for_each(|value| survey.visit(ty, value, 0));
        survey
    }

    /// A few numbers are often in order by chance, so that alone is not taken for a rule.
    pub fn is_sorted(&self) -> bool {
        !self.has_descent && self.neighbours >= 4
    }

    /// Numbers seldom repeat by chance, so this needs them sorted, or so many that some should have.
    pub fn is_distinct(&self) -> bool {
        let width = |(min, max): &(Value, Value)| Some(max.as_float()? - min.as_float()? + 1.0);
        let width = self.range.as_ref().and_then(width).unwrap_or(self.letters.len() as f64);
        !self.has_repeat
            && (self.is_sorted() || !self.has_words && self.pairs as f64 >= 3.0 * width.max(1.0))
    }

    pub fn shape(&self) -> GridShape {
        match self {
            Self { is_ragged: true, .. } | Self { has_words: true, grids: 0, .. } => {
                GridShape::Ragged
            }
            Self { is_oblong: false, grids: 2.., .. } => GridShape::Square,
            _ => GridShape::Rectangle,
        }
    }

    fn visit(&mut self, ty: &Type, value: &Value, depth: usize) {
        match (ty, value) {
            (Type::Char, Value::Str(text)) => self.letters.extend(text.chars()),
            (_, Value::Str(text)) => {
                self.letters.extend(text.chars());
                self.note_len(depth, text.chars().count());
                if depth == 0 {
                    self.note_order(
                        &text.chars().map(|c| Value::Int(c as i128)).collect::<Vec<_>>(),
                    );
                }
            }
            _ if linked::is_made_from_values(ty) => {
                self.visit(&Type::list_of(Type::I32), &linked::values(ty, value), depth);
            }
            (Type::Node(shape), Value::List(_)) if shape.is_binary_tree() => {
                let table = shape.flatten(value);
                let in_order = table.in_order().into_iter().map(|node| table.values[node].clone());
                self.visit(&Type::list_of(Type::I32), &in_order.collect(), depth);
            }
            (_, Value::List(_)) => {
                let items = &value.to_vec();
                let item_type = if let Type::List(item) = ty { item } else { &Type::I32 };
                self.note_len(depth, items.len());
                items.iter().for_each(|item| self.visit(item_type, item, depth + 1));
                if !items.iter().any(Value::is_list) {
                    self.note_order(items);
                }
                self.note_rows(items, item_type.site_class().is_some());
            }
            (_, number) if number.as_float().is_some_and(f64::is_finite) => {
                let (min, max) = self.range.get_or_insert_with(|| (number.clone(), number.clone()));
                if number.order(min).is_lt() {
                    *min = number.clone();
                } else if number.order(max).is_gt() {
                    *max = number.clone();
                }
            }
            _ => {}
        }
    }

    fn note_len(&mut self, depth: usize, len: usize) {
        let (min, max) = self.lens[depth.min(1)].get_or_insert((len, len));
        (*min, *max) = (len.min(*min), len.max(*max));
    }

    fn note_order(&mut self, items: &[Value]) {
        self.neighbours += items.len().saturating_sub(1);
        self.pairs += items.len() * items.len().saturating_sub(1) / 2;
        self.has_descent |= !items.is_sorted_by(|a, b| a.order(b).is_le());
        let mut sorted: Vec<_> = items.iter().collect();
        sorted.sort_by(|a, b| a.order(b));
        self.has_repeat |= sorted.windows(2).any(|pair| pair[0] == pair[1]);
    }

    fn note_rows(&mut self, rows: &[Value], are_nodes: bool) {
        let len = |row: &Value| row.as_str().map_or(row.items().len(), |text| text.chars().count());
        let is_row = |row: &&Value| row.is_list() || self.has_words;
        let Some(width) = rows.first().filter(is_row).map(len) else { return };
        self.is_ragged |= are_nodes || rows.iter().any(|row| len(row) != width);
        self.is_oblong |= rows.len() != width;
        self.grids += usize::from(rows.len() > 1);
    }
}
