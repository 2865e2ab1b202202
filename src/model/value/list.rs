//! A list, kept as its compact JSON.
//!
//! It then costs what it costs in a file, whatever it holds. Cloning one, or taking an inner list,
//! shares the text; sending one to a solution is a copy, and comparing two equal ones a `memcmp`.
//! The price is that items are reached in order, not by index.

use std::fmt::{self, Debug};
use std::ops::Range;
use std::sync::Arc;

use super::Value;

#[derive(Clone)]
pub struct List {
    /// JSON exactly as [`Value`] displays it.
    text: Arc<String>,
    span: Range<usize>,
    len: usize,
}

impl List {
    /// `json` must be a list of `len` items, exactly as [`Value`] displays it.
    pub(in crate::model) fn from_json(mut json: String, len: usize) -> Self {
        json.shrink_to_fit();
        Self { span: 0..json.len(), text: Arc::new(json), len }
    }

    /// From the judge's own record of [`json`](Self::json) and the length, which spares reading it.
    pub fn restored(json: &str, len: usize) -> Self {
        Self::from_json(json.to_owned(), len)
    }

    pub fn json(&self) -> &str {
        &self.text[self.span.clone()]
    }

    /// Whether it holds only lists down to that depth, and there only integers that plainly fit an
    /// `i32`. It is one pass over the text, where reading each item would take several times as long.
    pub fn has_only_small_integers(&self, at_depth: usize) -> bool {
        const MOST_DIGITS: usize = 10;
        let bytes = self.json().as_bytes();
        let (mut at, mut depth, mut digits, end) = (0, 0, 0, bytes.len());
        while at < end {
            match bytes[at] {
                b'0'..=b'9' if depth == at_depth => {
                    digits += 1;
                    if digits >= MOST_DIGITS
                        && (digits > MOST_DIGITS || bytes[at + 1 - digits] > b'1')
                    {
                        return false;
                    }
                }
                b',' | b'-' => digits = 0,
                b'[' if depth < at_depth => depth += 1,
                b']' => depth -= 1,
                _ => return false,
            }
            at += 1;
        }
        true
    }

    pub fn items(&self) -> Items<'_> {
        Items { text: Some(&self.text), at: self.span.start + 1, left: self.len }
    }
}

impl PartialEq for List {
    fn eq(&self, other: &Self) -> bool {
        self.json() == other.json()
    }
}

impl Debug for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.json())
    }
}

/// The items of a list. The default has none.
#[derive(Clone, Default)]
pub struct Items<'a> {
    text: Option<&'a Arc<String>>,
    at: usize,
    left: usize,
}

impl Iterator for Items<'_> {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        self.left = self.left.checked_sub(1)?;
        let (text, start) = (self.text?, self.at);
        let bytes = text.as_bytes();
        let (item, end) = match bytes[start] {
            b'[' => {
                let (end, len) = list_end(bytes, start);
                (Value::List(List { text: text.clone(), span: start..end, len }), end)
            }
            b'"' => {
                let end = string_end(bytes, start);
                (string(&text[start..end]), end)
            }
            _ => word(text, start),
        };
        self.at = end + 1;
        Some(item)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Items<'_> {}

/// Where the list that opens at `start` ends, and how many items it has.
fn list_end(bytes: &[u8], start: usize) -> (usize, usize) {
    let (mut at, mut depth, mut commas) = (start + 1, 1, 0);
    while depth > 0 {
        match bytes[at] {
            b'[' => depth += 1,
            b']' => depth -= 1,
            b',' if depth == 1 => commas += 1,
            b'"' => at = string_end(bytes, at) - 1,
            _ => {}
        }
        at += 1;
    }
    (at, if at == start + 2 { 0 } else { commas + 1 })
}

fn string_end(bytes: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    loop {
        at += memchr::memchr2(b'"', b'\\', &bytes[at..]).expect("a list holds valid JSON");
        if bytes[at] == b'"' {
            return at + 1;
        }
        at += 2;
    }
}

/// The JSON of each item, given that of a [`List`]. None of it is read or copied.
pub fn item_texts(list: &str) -> impl Iterator<Item = &str> {
    let (bytes, mut at) = (list.as_bytes(), 1);
    std::iter::from_fn(move || {
        let start = at;
        let end = match *bytes.get(start).filter(|_| start + 1 < bytes.len())? {
            b'[' => list_end(bytes, start).0,
            b'"' => string_end(bytes, start),
            _ => start + bytes[start..].iter().position(|byte| matches!(byte, b',' | b']'))?,
        };
        at = end + 1;
        Some(&list[start..end])
    })
}

fn string(json: &str) -> Value {
    if json.contains('\\') {
        return serde_json::from_str::<String>(json).expect("a list holds valid JSON").into();
    }
    json[1..json.len() - 1].into()
}

/// The number, `true`, `false` or `null` at `start`, and where it ends.
fn word(text: &str, start: usize) -> (Value, usize) {
    const DIGITS_IN_I64: usize = 18;
    let bytes = text.as_bytes();
    let is_negative = bytes[start] == b'-';
    let first_digit = start + is_negative as usize;
    // Most items are short integers, which one pass both finds and reads.
    let (mut at, mut int) = (first_digit, 0);
    while bytes[at].is_ascii_digit() && at - first_digit < DIGITS_IN_I64 {
        int = int * 10 + (bytes[at] - b'0') as i64;
        at += 1;
    }
    if matches!(bytes[at], b',' | b']') {
        return (Value::Int(if is_negative { -int } else { int } as i128), at);
    }
    while !matches!(bytes[at], b',' | b']') {
        at += 1;
    }
    let value = match &text[start..at] {
        "null" => Value::Null,
        "true" => Value::Bool(true),
        "false" => Value::Bool(false),
        number => Value::number(number).expect("a list holds valid JSON"),
    };
    (value, at)
}

/// A list that is being made.
#[derive(Default)]
pub struct ListBuilder {
    json: String,
    len: usize,
}

impl ListBuilder {
    pub fn push(&mut self, item: &Value) {
        item.write_to(self.next_item());
    }

    /// Starts an item, whose JSON must then be appended exactly as [`Value`] displays it.
    pub fn next_item(&mut self) -> &mut String {
        self.json.push(if self.len == 0 { '[' } else { ',' });
        self.len += 1;
        &mut self.json
    }

    pub fn finish(mut self) -> Value {
        self.json += if self.len == 0 { "[]" } else { "]" };
        Value::List(List::from_json(self.json, self.len))
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        let mut list = ListBuilder::default();
        items.into_iter().for_each(|item| list.push(&item));
        list.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_come_back_as_they_went_in() {
        let mut items = vec![
            Value::Null,
            Value::Bool(true),
            Value::Int(-7),
            Value::Int(0),
            Value::Int(i64::MIN.into()),
            Value::Int(999_999_999_999_999_999),
            Value::Int(i128::MIN),
            Value::Huge("9".repeat(50).into()),
            Value::Float(-1.5e300),
            Value::Float(f64::NEG_INFINITY),
            "],\"[\\\n中".into(),
            "".into(),
            Value::empty_list(),
        ];
        for _ in 0..3 {
            let list: Value = items.iter().cloned().collect();
            assert_eq!(list.to_vec(), items);
            assert!(item_texts(&list.json()).eq(items.iter().map(Value::json)));
            items.insert(1, list);
        }
        assert_eq!(items[1].items().nth(1).unwrap().items().len(), 14);
    }
}
