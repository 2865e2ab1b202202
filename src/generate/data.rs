//! A value as the rules see it: numbers, and lists of them that can be indexed and changed.

use super::linked;
use crate::model::nodes::{Link, NodeShape};
use crate::model::types::Type;
use crate::model::value::{ListBuilder, Value, write_integer};

/// A float is held as a whole number of these parts.
pub const PARTS: i64 = 100_000;

#[derive(Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub enum Data {
    /// A bool, a character and a float in [`PARTS`] are numbers too.
    Number(i64),
    /// A string and a linked list are lists too.
    List(Vec<Data>),
    Tree(Box<Tree>),
}

/// Its nodes are numbered from left to right.
#[derive(Clone, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Tree {
    pub values: Vec<Data>,
    pub children: Vec<[Link; 2]>,
    pub root: Link,
}

/// The type of the items of a list, a string or a linked shape.
pub fn item_type(ty: &Type) -> Option<&Type> {
    match ty {
        Type::List(item) => Some(item),
        Type::Str => Some(&Type::Char),
        Type::Node(_) | Type::Nested => Some(&Type::I32),
        _ => None,
    }
}

impl Data {
    /// None for a value that is not of the type, or is beyond 64 bits.
    pub fn of(value: &Value, ty: &Type) -> Option<Self> {
        let letter = |c: char| Self::Number(c as i64);
        Some(match (ty, value) {
            (Type::Float, _) => Self::Number((value.as_float()? * PARTS as f64).round() as i64),
            (Type::Int(_), &Value::Int(int)) => Self::Number(int.try_into().ok()?),
            (Type::Bool, &Value::Bool(flag)) => Self::Number(flag.into()),
            (Type::Char, Value::Str(text)) => letter(text.chars().next()?),
            (Type::Str, Value::Str(text)) => Self::text(text),
            _ if linked::is_made_from_values(ty) => {
                Self::of(&linked::values(ty, value), &Type::list_of(Type::I32))?
            }
            (_, Value::List(_)) if ty.is_binary_tree() => Self::Tree(Tree::of(value)?.into()),
            (Type::List(_) | Type::Node(_), Value::List(list)) => {
                let items = list.items().map(|item| Self::of(&item, item_type(ty)?));
                Self::List(items.collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    pub fn text(text: &str) -> Self {
        Self::List(text.chars().map(|c| Self::Number(c as i64)).collect())
    }

    pub fn to_value(&self, ty: &Type) -> Value {
        let letter = |data: &Self| char::from_u32(data.number() as u32).unwrap_or('?');
        match (self, ty) {
            (&Self::Number(parts), Type::Float) => Value::Float(parts as f64 / PARTS as f64),
            (&Self::Number(flag), Type::Bool) => Value::Bool(flag != 0),
            (Self::Number(_), Type::Char) => letter(self).to_string().into(),
            (&Self::Number(int), _) => Value::Int(int.into()),
            (Self::List(letters), Type::Str) => {
                String::from_iter(letters.iter().map(letter)).into()
            }
            (Self::List(items), _) if linked::is_made_from_values(ty) => {
                let values: Vec<_> = items.iter().map(|item| item.to_value(&Type::I32)).collect();
                linked::arrange(ty, &values)
            }
            (Self::List(items), _) => {
                let (item_type, mut list) =
                    (item_type(ty).unwrap_or(&Type::Any), ListBuilder::default());
                items.iter().for_each(|item| item.write_to(item_type, list.next_item()));
                list.finish()
            }
            (Self::Tree(tree), _) => tree.to_value(),
        }
    }

    /// Appends the JSON of its value.
    pub fn write_to(&self, ty: &Type, json: &mut String) {
        match (self, ty) {
            (&Self::Number(int), Type::Int(_)) => write_integer(int, json),
            (Self::List(items), Type::List(item_type)) => {
                json.push('[');
                for (at, item) in items.iter().enumerate() {
                    *json += if at == 0 { "" } else { "," };
                    item.write_to(item_type, json);
                }
                json.push(']');
            }
            _ => self.to_value(ty).write_to(json),
        }
    }

    /// Zero for a list.
    pub fn number(&self) -> i64 {
        if let Self::Number(number) = self { *number } else { 0 }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::Number(_) => &[],
            Self::List(items) => items,
            Self::Tree(tree) => &tree.values,
        }
    }

    pub fn items_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Number(_) => &mut [],
            Self::List(items) => items,
            Self::Tree(tree) => &mut tree.values,
        }
    }

    /// Every number or character, at any depth.
    pub fn leaves(&self) -> Vec<i64> {
        match self {
            Self::Number(number) => vec![*number],
            _ => self.items().iter().flat_map(Self::leaves).collect(),
        }
    }

    pub fn leaves_mut(&mut self) -> Vec<&mut Self> {
        match self {
            Self::Number(_) => vec![self],
            _ => self.items_mut().iter_mut().flat_map(Self::leaves_mut).collect(),
        }
    }

    /// Everything at a path, in which none stands for each item.
    pub fn visit<'a>(&'a self, path: &[Option<usize>], visit: &mut dyn FnMut(&'a Self)) {
        match path {
            [] => visit(self),
            [None] => self.items().iter().for_each(visit),
            [None, rest @ ..] => self.items().iter().for_each(|item| item.visit(rest, visit)),
            [Some(at), rest @ ..] => {
                self.items().get(*at).into_iter().for_each(|item| item.visit(rest, visit));
            }
        }
    }

    pub fn visit_mut<'a>(
        &'a mut self,
        path: &[Option<usize>],
        visit: &mut dyn FnMut(&'a mut Self),
    ) {
        match path {
            [] => visit(self),
            [None, rest @ ..] => {
                self.items_mut().iter_mut().for_each(|item| item.visit_mut(rest, visit))
            }
            [Some(at), rest @ ..] => {
                self.items_mut()
                    .get_mut(*at)
                    .into_iter()
                    .for_each(|item| item.visit_mut(rest, visit));
            }
        }
    }
}

impl Tree {
    fn of(notation: &Value) -> Option<Self> {
        let table = NodeShape::Tree.flatten(notation);
        let in_order = table.in_order();
        let mut rank = vec![0; table.len()];
        in_order.iter().enumerate().for_each(|(at, &node)| rank[node] = at);
        let child = |node: usize, side: usize| table.links_of(node)[side].map(|child| rank[child]);
        let values = in_order.iter().map(|&node| Data::of(&table.values[node], &Type::I32));
        Some(Self {
            values: values.collect::<Option<_>>()?,
            children: in_order.iter().map(|&node| [child(node, 0), child(node, 1)]).collect(),
            root: table.root().map(|root| rank[root]),
        })
    }

    /// Changes the number by which each link knows its node.
    pub fn renumber(&mut self, new: impl Fn(usize) -> usize) {
        let links = self.children.iter_mut().flatten().chain([&mut self.root]);
        links.flatten().for_each(|node| *node = new(*node));
    }

    /// Level by level, with none for each missing child.
    pub fn level_order(&self) -> Vec<Link> {
        let (mut slots, mut at) = (vec![self.root], 0);
        while let Some(&slot) = slots.get(at) {
            slots.extend(slot.into_iter().flat_map(|node| self.children[node]));
            at += 1;
        }
        while slots.pop_if(|slot| slot.is_none()).is_some() {}
        slots
    }

    fn to_value(&self) -> Value {
        let value = |node: usize| Value::Int(self.values[node].number().into());
        self.level_order().into_iter().map(|slot| slot.map_or(Value::Null, value)).collect()
    }
}
