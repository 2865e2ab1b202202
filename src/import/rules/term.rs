//! Reads one arithmetic term from the start of a text, and writes it as the grammar has it.

use itertools::Itertools;

use super::names::{Names, is_in_name};
use crate::model::types::Type;

const MOST_NESTING: usize = 8;

/// A term is one text for each thing that it stands for: `Node.val` means the values of every tree.
type Texts = Vec<String>;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub rest: &'a str,
    names: &'a Names<'a>,
    nesting: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, names: &'a Names<'a>) -> Self {
        Self { rest: text, names, nesting: 0 }
    }

    pub fn term(&mut self) -> Option<Texts> {
        let mut texts = self.factor()?;
        loop {
            let mut ahead = *self;
            let sign = ["+", "-", "*", "/", "%", "^"].into_iter().find(|sign| ahead.take(sign));
            let Some((sign, right)) = sign.and_then(|sign| Some((sign, ahead.single_factor()?)))
            else {
                return Some(texts);
            };
            let gap = if sign == "^" { "" } else { " " };
            texts.iter_mut().for_each(|text| *text += &format!("{gap}{sign}{gap}{right}"));
            *self = ahead;
        }
    }

    /// `[a, b]` or `(a, b)`, with its opening and closing brackets.
    pub fn tuple(&mut self) -> Option<(&'static str, Vec<String>, &'static str)> {
        let open = ["[", "("].into_iter().find(|open| self.take(open))?;
        let items = self.terms()?;
        let close = ["]", ")"].into_iter().find(|close| self.take(close))?;
        (items.len() > 1).then_some((open, items, close))
    }

    fn terms(&mut self) -> Option<Vec<String>> {
        let mut items = vec![self.inner()?];
        while self.take(",") || self.take("..") {
            items.push(self.inner()?);
        }
        Some(items)
    }

    fn inner(&mut self) -> Option<String> {
        let mut inside = Self { nesting: self.nesting + 1, ..*self };
        let texts = (inside.nesting <= MOST_NESTING).then(|| inside.term())??;
        self.rest = inside.rest;
        texts.into_iter().next()
    }

    fn inner_until(&mut self, close: &str) -> Option<String> {
        self.inner().filter(|_| self.take(close))
    }

    fn single_factor(&mut self) -> Option<String> {
        self.factor()?.into_iter().exactly_one().ok()
    }

    fn factor(&mut self) -> Option<Texts> {
        let sign = if self.take("-") { "-" } else { "" };
        self.rest = self.rest.trim_start();
        let text = if self.take("(") {
            format!("({})", self.inner_until(")")?)
        } else if self.take("|") {
            let inside = self.inner_until("|")?;
            match self.names.type_of(&inside) {
                Some(Type::List(_) | Type::Str) => format!("{inside}.length"),
                _ => format!("abs({inside})"),
            }
        } else if self.rest.starts_with(|c: char| c.is_ascii_digit()) {
            self.number()?
        } else {
            return Some(self.named()?.iter().map(|text| format!("{sign}{text}")).collect());
        };
        Some(vec![format!("{sign}{text}")])
    }

    fn number(&mut self) -> Option<String> {
        let found = pattern!(r"^(\d+(?:\.\d+)?)(?:[eE](\d+)|([a-z]))?\b").captures(self.rest)?;
        self.rest = &self.rest[found[0].len()..];
        Some(match (&found[1], found.get(2), found.get(3)) {
            ("1", Some(power), _) => format!("10^{}", power.as_str()),
            (number, Some(power), _) => format!("{number} * 10^{}", power.as_str()),
            (number, _, Some(name)) => format!("{number} * {}", name.as_str()),
            (number, ..) => number.to_owned(),
        })
    }

    fn named(&mut self) -> Option<Texts> {
        let end = self.rest.find(|c| !is_in_name(c)).unwrap_or(self.rest.len());
        let (name, rest) = self.rest.split_at(end);
        self.rest = rest;
        if name.is_empty() {
            return None;
        }
        if self.rest.starts_with('(') {
            match name {
                "len" | "length" | "size" if self.take("(") => {
                    return Some(vec![format!("{}.length", self.inner_until(")")?)]);
                }
                "min" | "max" | "abs" | "sum" if self.take("(") => {
                    let arguments = self.terms().filter(|_| self.take(")"))?;
                    return Some(vec![format!("{name}({})", arguments.join(", "))]);
                }
                _ => {}
            }
        }
        let mut places = self.places(name);
        while let Some(suffix) = self.suffix() {
            places.iter_mut().for_each(|place| *place += &suffix);
        }
        // Pages measure the first row of a grid when they mean them all.
        let is_grid = |place: &&mut String| place.matches('[').count() == 1;
        for place in places.iter_mut().filter(is_grid) {
            *place = place.replace("[0].length", "[i].length");
        }
        Some(places)
    }

    fn places(&mut self, name: &str) -> Texts {
        let linked = self.names.linked(None);
        if name.to_lowercase().ends_with("node")
            && self.rest.starts_with(".val")
            && !linked.is_empty()
        {
            return linked;
        }
        let columns = self.names.columns(name);
        if columns.is_empty() {
            return vec![self.subscripted(name)];
        }
        // `starti-1` has its `i-1` in the subscript.
        let step =
            ["-1", "+1"].into_iter().find(|s| name.ends_with('i') && self.rest.starts_with(s));
        self.rest = &self.rest[step.map_or(0, str::len)..];
        let place = |(row, at): (&super::names::Row, usize)| match step {
            Some(step) => format!("{}[i {} 1][{at}]", row.list(), &step[..1]),
            None if row.is_ambiguous => format!("{}[{at}]", row.place),
            None => row.columns[at].clone(),
        };
        columns.into_iter().map(place).collect()
    }

    /// `a_i` and `ai` are `a[i]`.
    fn subscripted(&self, name: &str) -> String {
        let list = name.strip_suffix('i').map(|list| list.trim_end_matches('_'));
        let is_list = |list: &&str| matches!(self.names.type_of(list), Some(Type::List(_)));
        match list.filter(is_list) {
            Some(list) if !self.names.knows(name) => format!("{}[i]", self.names.spelling(list)),
            _ => self.names.spelling(name).to_owned(),
        }
    }

    fn suffix(&mut self) -> Option<String> {
        let field = pattern!(r"^\.(?:(length|size|len)|val|value)\b(\(\))?");
        if let Some(found) = field.captures(self.rest) {
            self.rest = &self.rest[found[0].len()..];
            return Some(if found.get(1).is_some() { ".length" } else { ".val" }.to_owned());
        }
        let mut ahead = Self { rest: self.rest.strip_prefix('[')?, ..*self };
        let index = ahead.inner_until("]")?;
        *self = ahead;
        Some(format!("[{index}]"))
    }

    fn take(&mut self, sign: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(sign);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }
}
