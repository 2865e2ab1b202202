//! Arguments and answers. Unlike `serde_json::Value`, these hold any integer exactly, and NaN.
//! Cloning one is cheap at any size.

mod list;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt::{self, Display, Write};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::base::names::counted;
pub use list::{Items, List, ListBuilder, item_texts};

/// How deeply lists may nest.
pub const MAX_NESTING: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i128),
    /// The digits of an integer beyond `i128`.
    Huge(Arc<str>),
    Float(f64),
    Str(Arc<str>),
    List(List),
}

impl Value {
    /// The number that `text` spells, if it is one.
    pub fn number(text: &str) -> Option<Self> {
        if let Ok(int) = text.parse() {
            return Some(Self::Int(int));
        }
        let digits = text.strip_prefix('-').unwrap_or(text);
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Some(Self::Huge(text.into()));
        }
        text.parse().ok().map(Self::Float)
    }

    pub fn empty_list() -> Self {
        ListBuilder::default().finish()
    }

    /// The items of a list; none for anything else.
    pub fn items(&self) -> Items<'_> {
        match self {
            Self::List(list) => list.items(),
            _ => Items::default(),
        }
    }

    /// Walks the list as far as that item. For many, use [`to_vec`](Self::to_vec).
    pub fn item(&self, at: usize) -> Option<Self> {
        self.items().nth(at)
    }

    /// The vector has no room to spare, since each of a fixture's many cases keeps one.
    pub fn to_vec(&self) -> Vec<Self> {
        let mut items = Vec::with_capacity(self.items().len());
        items.extend(self.items());
        items
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_))
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Str(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_int(&self) -> Option<i128> {
        match self {
            Self::Int(int) => Some(*int),
            _ => None,
        }
    }

    pub fn as_float(&self) -> Option<f64> {
        match self {
            Self::Int(int) => Some(*int as f64),
            Self::Huge(digits) => digits.parse().ok(),
            Self::Float(float) => Some(*float),
            _ => None,
        }
    }

    /// The value as a program reads or prints it: a string has no quotes.
    pub fn to_text(&self) -> Arc<str> {
        match self {
            Self::Str(text) => text.clone(),
            other => other.to_string().into(),
        }
    }

    /// As it is displayed, which for a list costs no copy.
    pub fn json(&self) -> Cow<'_, str> {
        if let Self::List(list) = self { list.json().into() } else { self.to_string().into() }
    }

    /// Appends its JSON, in a fraction of the time that formatting takes.
    pub fn write_to(&self, json: &mut String) {
        match self {
            Self::Int(int) if i64::try_from(*int).is_ok() => write_integer(*int as i64, json),
            Self::Str(text) if !needs_escapes(text) => json.extend(["\"", text, "\""]),
            Self::List(list) => json.push_str(list.json()),
            Self::Null => json.push_str("null"),
            other => _ = write!(json, "{other}"),
        }
    }

    /// About how long its JSON is.
    pub fn bytes(&self) -> usize {
        match self {
            Self::List(list) => list.json().len(),
            Self::Str(text) | Self::Huge(text) => text.len(),
            Self::Int(int) => 1 + int.unsigned_abs().checked_ilog10().unwrap_or(0) as usize,
            _ => 4,
        }
    }

    /// The JSON of the value, cut to about `most` characters.
    pub fn brief(&self, most: usize) -> String {
        struct Capped(String, usize);
        impl Write for Capped {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                text.chars().try_for_each(|c| {
                    self.1 = self.1.checked_sub(1).ok_or(fmt::Error)?;
                    self.0.write_char(c)
                })
            }
        }
        let mut capped = Capped(String::new(), most);
        match (write!(capped, "{self}"), self) {
            (Ok(()), _) => capped.0,
            (_, Self::List(list)) => {
                format!("{}... ({})", capped.0, counted(list.items().len(), "item"))
            }
            (_, other) => {
                format!("{}... ({} characters)", capped.0, other.to_text().chars().count())
            }
        }
    }

    /// A total order, in which integers and floats of the same size are neighbours.
    pub fn order(&self, other: &Self) -> Ordering {
        let rank = |value: &Self| match value {
            Self::Null => 0,
            Self::Bool(_) => 1,
            Self::Int(_) | Self::Huge(_) | Self::Float(_) => 2,
            Self::Str(_) => 3,
            Self::List(_) => 4,
        };
        match (self, other) {
            (Self::Bool(a), Self::Bool(b)) => a.cmp(b),
            (Self::Int(a), Self::Int(b)) => a.cmp(b),
            (Self::Str(a), Self::Str(b)) => a.cmp(b),
            (Self::List(a), Self::List(b)) => {
                let mut orders = a.items().zip(b.items()).map(|(a, b)| a.order(&b));
                orders.find(|order| order.is_ne()).unwrap_or(a.items().len().cmp(&b.items().len()))
            }
            _ => match (self.as_float(), other.as_float()) {
                (Some(a), Some(b)) => a.total_cmp(&b).then_with(|| {
                    let digits = |value: &Self| match value {
                        Self::Huge(digits) => Some(digits.clone()),
                        _ => None,
                    };
                    (self.as_int(), digits(self)).cmp(&(other.as_int(), digits(other)))
                }),
                _ => rank(self).cmp(&rank(other)),
            },
        }
    }
}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Int(int) => int.hash(state),
            Self::Str(text) => text.hash(state),
            other => other.json().hash(state),
        }
    }
}

/// Compact JSON, with `NaN` and `Infinity` as Python writes them.
impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Int(int) => int.fmt(f),
            Self::Huge(digits) => f.write_str(digits),
            Self::Float(f64::INFINITY) => f.write_str("Infinity"),
            Self::Float(f64::NEG_INFINITY) => f.write_str("-Infinity"),
            Self::Float(float) => write!(f, "{float:?}"),
            Self::Str(text) => f.write_str(&quoted(text)),
            Self::List(list) => f.write_str(list.json()),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Str(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Str(text.into())
    }
}

/// A plain loop is several times as fast as `write!`, and unlike a generic crate's it is no slower in
/// the unoptimised judge.
pub fn write_integer(int: i64, json: &mut String) {
    let (mut digits, mut at, mut rest) = ([b'-'; 20], 20, int.unsigned_abs());
    while rest > 0 || at == 20 {
        at -= 1;
        (digits[at], rest) = (b'0' + (rest % 10) as u8, rest / 10);
    }
    json.push_str(str::from_utf8(&digits[at - usize::from(int < 0)..]).expect("digits are ASCII"));
}

fn needs_escapes(text: &str) -> bool {
    text.bytes().fold(false, |found, byte| found | (byte < b' ') | (byte == b'"') | (byte == b'\\'))
}

/// A JSON string.
pub fn quoted(text: &str) -> String {
    serde_json::to_string(text).expect("a string always serialises")
}
