//! The inputs that a function may be given: for each parameter, what the fixture's `generate` says,
//! and otherwise what its cases span.

mod draw;
mod survey;

use std::fmt::{self, Display};

use survey::Survey;

use crate::base::error::{Context, Result, bail};
use crate::base::names;
use crate::judge::Problem;
use crate::model::nodes::NodeShape;
use crate::model::signature::Param;
use crate::model::types::{Role, Type};
use crate::model::value::{Value, quoted};
use crate::store::fixture::{Bounds, GridShape, word_for};

/// The most items in one generated argument.
const MOST_ITEMS: usize = 10_000_000;

pub struct Space {
    domains: Vec<Domain>,
}

/// The values of one parameter.
struct Domain {
    name: String,
    ty: Type,
    /// Given as a value in the first tree, rather than as a tree.
    is_node: bool,
    range: (Value, Value),
    len: (usize, usize),
    inner_len: (usize, usize),
    alphabet: Vec<char>,
    sorted: bool,
    distinct: bool,
    shape: GridShape,
}

/// How many lengths a value of this type has, one inside the other.
fn levels(ty: &Type) -> usize {
    match ty {
        Type::List(item) => 1 + levels(item),
        Type::Str | Type::Node(_) | Type::Nested => 1,
        _ => 0,
    }
}

impl Space {
    pub fn of(problem: &Problem, params: &[Param]) -> Result<Self> {
        let fixture = &problem.fixture;
        let cases = fixture.cases.iter().filter(|case| !case.extra);
        let bound = cases.map(|case| problem.contract().bind(&case.input).context(&case.name));
        let bound: Vec<_> = bound.collect::<Result<_>>()?;
        let param_names = params.iter().map(|param| param.name.as_str());
        let mut stated = vec![None; params.len()];
        for (key, bounds) in &fixture.generate {
            let unknown =
                || format!("`{key}` is not a parameter; {}", names::hint(key, param_names.clone()));
            let at = names::position(key, param_names.clone())
                .ok_or_else(|| fixture.error_at(bounds.at, unknown()))?;
            stated[at] = Some(bounds);
        }
        let mut domains = Vec::new();
        for (at, (param, stated)) in params.iter().zip(stated).enumerate() {
            let values: Vec<_> =
                bound.iter().filter_map(|inputs| inputs.get(at).cloned()).collect();
            if values.is_empty() && stated.is_none() {
                bail!(
                    "{}: no case shows what `{}` may be; add a case, or \"generate\"",
                    problem.files.fixture.label,
                    param.name
                );
            }
            let domain = Domain::new(param, &values, stated);
            let located = |why| {
                fixture.error_at(
                    stated.map_or(0, |bounds| bounds.at),
                    format!("cannot generate `{}`: {why}", param.name),
                )
            };
            domain.check().map_err(located)?;
            domains.push(domain);
        }
        Ok(Self { domains })
    }
}

impl Domain {
    fn new(param: &Param, values: &[Value], stated: Option<&Bounds>) -> Self {
        let ty = match param.ty.leaf() {
            Type::Any => param.ty.completed_by(values),
            _ => param.ty.clone(),
        };
        let seen = Survey::of(&ty, values);
        let bounds = stated.cloned().unwrap_or_else(|| Bounds {
            sorted: seen.is_sorted(),
            distinct: seen.is_distinct(),
            ..Bounds::default()
        });
        let alphabet = bounds.alphabet.map_or_else(
            || seen.letters.iter().copied().collect(),
            |text| text.chars().collect::<Vec<_>>(),
        );
        // Lengths that are stated, and differ, rule a square out.
        let is_square = seen.shape() == GridShape::Square && bounds.len == bounds.inner_len;
        Self {
            name: param.name.clone(),
            is_node: ty == Type::Node(NodeShape::Tree)
                && values.iter().any(|value| value.as_int().is_some()),
            range: bounds.range.or(seen.range.clone()).unwrap_or((Value::Int(0), Value::Int(9))),
            len: bounds.len.or(seen.lens[0]).unwrap_or((0, 8)),
            inner_len: bounds.inner_len.or(seen.lens[1]).unwrap_or((0, 8)),
            alphabet: if alphabet.is_empty() { vec!['a', 'b'] } else { alphabet },
            sorted: bounds.sorted,
            distinct: bounds.distinct,
            shape: bounds.shape.unwrap_or(match seen.shape() {
                GridShape::Square if !is_square => GridShape::Rectangle,
                shape => shape,
            }),
            ty,
        }
    }

    fn has_numbers(&self) -> bool {
        matches!(self.ty.leaf(), Type::Int(_) | Type::Float | Type::Node(_) | Type::Nested)
    }

    fn check(&self) -> Result<(), String> {
        let number = if self.ty.site_class().is_some() { &Type::I32 } else { self.ty.leaf() };
        for end in [&self.range.0, &self.range.1].into_iter().filter(|_| self.has_numbers()) {
            number
                .conform(end, Role::Argument)
                .map_err(|misfit| misfit.about("an end of \"range\""))?;
        }
        let inner =
            (1..levels(&self.ty)).fold(1usize, |items, _| items.saturating_mul(self.inner_len.1));
        if self.len.1.saturating_mul(inner) > MOST_ITEMS {
            return Err(format!("its lengths allow more than {MOST_ITEMS} items; lower them"));
        }
        let shortest =
            if levels(&self.ty) > 1 && !self.has_words() { self.inner_len.0 } else { self.len.0 };
        if self.distinct && levels(&self.ty) > 0 && shortest > self.choices_for_an_item() {
            return Err(format!(
                "there are not {shortest} distinct values to choose from; widen them"
            ));
        }
        if self.shape == GridShape::Square && levels(&self.ty) > 1 && self.side().is_empty() {
            return Err("a square needs \"len\" and \"inner_len\" to overlap".to_owned());
        }
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        let levels = levels(&self.ty);
        let span = |(min, max): (usize, usize)| format!("[{min}, {max}]");
        let letters = || quoted(&self.alphabet.iter().collect::<String>());
        let keys = [
            ("range", self.has_numbers().then(|| format!("[{}, {}]", self.range.0, self.range.1))),
            ("alphabet", matches!(self.ty.leaf(), Type::Str | Type::Char).then(letters)),
            ("len", (levels > 0).then(|| span(self.len))),
            ("inner_len", (levels > 1).then(|| span(self.inner_len))),
            ("shape", (levels > 1).then(|| quoted(word_for(self.shape, &GridShape::NAMES)))),
            ("sorted", self.sorted.then(|| "true".to_owned())),
            ("distinct", self.distinct.then(|| "true".to_owned())),
        ];
        keys.into_iter().filter_map(|(key, value)| Some(format!("\"{key}\": {}", value?))).collect()
    }
}

/// The `generate` block that gives this space.
impl Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |domain: &Domain| {
            format!("    {}: {{{}}}", quoted(&domain.name), domain.keys().join(", "))
        };
        let lines: Vec<_> =
            self.domains.iter().filter(|domain| !domain.is_node).map(line).collect();
        write!(f, "  \"generate\": {{\n{}\n  }},", lines.join(",\n"))
    }
}
