//! Reads one arithmetic term from the start of a page's text.

use itertools::Itertools;

use super::names::{Names, Row};
use crate::generate::syntax::{Operator, Path, Step, Term};
use crate::import::text::is_in_name;
use crate::model::types::Type;

const MOST_NESTING: usize = 8;

/// A text gives a term for each thing that it stands for: `Node.val` means the values of every tree.
type Terms = Vec<Term>;

#[derive(Clone, Copy)]
pub struct TermParser<'a> {
    pub rest: &'a str,
    names: &'a Names<'a>,
    nesting: usize,
}

impl<'a> TermParser<'a> {
    pub fn new(text: &'a str, names: &'a Names<'a>) -> Self {
        Self { rest: text, names, nesting: 0 }
    }

    pub fn term(&mut self) -> Option<Terms> {
        self.binary(&[("+", Operator::Plus), ("-", Operator::Minus)], Self::product)
    }

    fn product(&mut self) -> Option<Terms> {
        let operators = [("*", Operator::Times), ("/", Operator::Over), ("%", Operator::Remainder)];
        self.binary(&operators, Self::power)
    }

    fn power(&mut self) -> Option<Terms> {
        let is_negative = self.take("-");
        let terms = self.binary(&[("^", Operator::Power)], Self::factor)?;
        Some(if is_negative { terms.into_iter().map(Term::negated).collect() } else { terms })
    }

    /// A sign with nothing after it is left for whoever reads on.
    fn binary(
        &mut self,
        operators: &[(&str, Operator)],
        operand: fn(&mut Self) -> Option<Terms>,
    ) -> Option<Terms> {
        let mut terms = operand(self)?;
        loop {
            let mut ahead = *self;
            let Some(&(_, operator)) = operators.iter().find(|(sign, _)| ahead.take(sign)) else {
                return Some(terms);
            };
            let right =
                if operator == Operator::Power { ahead.power() } else { operand(&mut ahead) };
            let Some([right]) = right.as_deref() else { return Some(terms) };
            terms = terms.into_iter().map(|left| left.apply(operator, right.clone())).collect();
            *self = ahead;
        }
    }

    /// `[a, b]` or `(a, b)`, with its opening and closing brackets.
    pub fn tuple(&mut self) -> Option<(&'static str, Terms, &'static str)> {
        let open = ["[", "("].into_iter().find(|open| self.take(open))?;
        let items = self.list()?;
        let close = ["]", ")"].into_iter().find(|close| self.take(close))?;
        (items.len() > 1).then_some((open, items, close))
    }

    fn list(&mut self) -> Option<Terms> {
        let mut items = vec![self.inner()?];
        while self.take(",") || self.take("..") {
            items.push(self.inner()?);
        }
        Some(items)
    }

    fn inner(&mut self) -> Option<Term> {
        let mut inside = Self { nesting: self.nesting + 1, ..*self };
        let terms = (inside.nesting <= MOST_NESTING).then(|| inside.term())??;
        self.rest = inside.rest;
        terms.into_iter().next()
    }

    fn inner_until(&mut self, close: &str) -> Option<Term> {
        self.inner().filter(|_| self.take(close))
    }

    fn factor(&mut self) -> Option<Terms> {
        self.rest = self.rest.trim_start();
        Some(vec![if self.take("(") {
            self.inner_until(")")?
        } else if self.take("|") {
            let inside = self.inner_until("|")?;
            match inside.as_path().filter(|path| self.names.is_sequence(path)) {
                Some(list) => list.length().into(),
                None => Term::call("abs", &[inside])?,
            }
        } else if self.rest.starts_with(|c: char| c.is_ascii_digit()) {
            self.number()?
        } else {
            return self.named();
        }])
    }

    fn number(&mut self) -> Option<Term> {
        let found = pattern!(r"^(\d+(?:\.\d+)?)(?:[eE](\d+)|([a-z]))?\b").captures(self.rest)?;
        self.rest = &self.rest[found[0].len()..];
        let number = Term::decimal(&found[1])?;
        let factor = match (found.get(2), found.get(3)) {
            (Some(power), _) => {
                Term::from(10).apply(Operator::Power, Term::decimal(power.as_str())?)
            }
            (_, Some(name)) => name.as_str().into(),
            _ => return Some(number),
        };
        Some(if &found[1] == "1" { factor } else { number.apply(Operator::Times, factor) })
    }

    fn named(&mut self) -> Option<Terms> {
        let end = self.rest.find(|c| !is_in_name(c)).unwrap_or(self.rest.len());
        let name;
        (name, self.rest) = self.rest.split_at(end);
        let is_called = self.rest.starts_with('(');
        match name {
            "" => return None,
            "len" | "length" | "size" if is_called && self.take("(") => {
                return Some(vec![self.inner_until(")")?.as_path()?.length().into()]);
            }
            "min" | "max" | "abs" | "sum" if is_called && self.take("(") => {
                return Some(vec![Term::call(name, &self.list().filter(|_| self.take(")"))?)?]);
            }
            _ => {}
        }
        let mut paths = self.paths(name);
        while let Some(step) = self.step() {
            paths.iter_mut().for_each(|path| path.steps.push(step.clone()));
        }
        // Pages measure the first row of a grid when they mean them all.
        let for_all_rows = |path: Path| match Path::new(&path.name) {
            grid if path == grid.at(0).length() => grid.at("i").length(),
            _ => path,
        };
        Some(paths.into_iter().map(for_all_rows).map_into().collect())
    }

    fn paths(&mut self, name: &str) -> Vec<Path> {
        let linked = self.names.linked(None);
        let is_any_node = name.to_lowercase().ends_with("node") && self.rest.starts_with(".val");
        if is_any_node && !linked.is_empty() {
            return linked;
        }
        let columns = self.names.columns(name);
        if columns.is_empty() {
            return vec![self.subscripted(name)];
        }
        // `starti-1` has its `i-1` in the subscript.
        let shifts = [("-1", Operator::Minus), ("+1", Operator::Plus)];
        let shift = shifts
            .into_iter()
            .find(|(it, _)| name.ends_with(['i', 'j']) && self.rest.starts_with(it));
        self.rest = &self.rest[shift.map_or(0, |(text, _)| text.len())..];
        let path = |(row, at): (&Row, usize)| match shift {
            Some((_, by)) => row.list().at(Term::from("i").apply(by, 1)).at(at as i128),
            None if row.is_ambiguous => row.path.at(at as i128),
            None => Path::new(&row.columns[at]),
        };
        columns.into_iter().map(path).collect()
    }

    /// `a_i` and `ai` are `a[i]`.
    fn subscripted(&self, name: &str) -> Path {
        let list = name.strip_suffix('i').map(|list| self.names.path(list.trim_end_matches('_')));
        match list.filter(|list| matches!(self.names.type_of(list), Some(Type::List(_)))) {
            Some(list) if !self.names.knows(name) => list.at("i"),
            _ => self.names.path(name),
        }
    }

    fn step(&mut self) -> Option<Step> {
        let field = pattern!(r"^\.(?:(length|size|len)|val|value)\b(\(\))?");
        if let Some(found) = field.captures(self.rest) {
            self.rest = &self.rest[found[0].len()..];
            return Some(Step::Field(if found.get(1).is_some() { "length" } else { "val" }.into()));
        }
        let mut ahead = Self { rest: self.rest.strip_prefix('[')?, ..*self };
        let index = ahead.inner_until("]")?;
        *self = ahead;
        Some(Step::Index(index))
    }

    fn take(&mut self, sign: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(sign);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }
}
