//! A rule as it is written, before its names mean anything.

use super::expression::{Operator, Relation};
use super::property::Property;
use crate::generate::data::Data;

#[derive(Clone, Debug)]
pub enum Term {
    /// In [`PARTS`](crate::generate::data::PARTS).
    Number(i128),
    Path(Path),
    Sum(Path),
    Binary(Operator, Box<[Term; 2]>),
}

/// `words[i].length`
#[derive(Clone, Debug)]
pub struct Path {
    pub name: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub enum Step {
    Index(Term),
    Field(String),
}

pub type Link = (Term, Relation, Term);

pub enum Statement {
    /// One of the alternatives must hold in all its links, wherever the guard does.
    Compares {
        alternatives: Vec<Vec<Link>>,
        guard: Vec<Link>,
    },
    Columns(Path, Vec<String>),
    Has(Vec<Path>, Property),
    Permutation(Vec<Path>, Term, Term),
    /// Numbers are in parts.
    OneOf(Vec<Path>, Vec<Choice>),
    ConsistsOf(Vec<Path>, Vec<Data>),
    /// The names on each line of a program's input.
    Layout(Vec<Vec<String>>),
}

pub enum Choice {
    Number(i128),
    Text(String),
}

impl Term {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    /// Its paths, but for those inside indices.
    pub fn paths(&self) -> Vec<&Path> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Path(path) | Self::Sum(path) => vec![path],
            Self::Binary(_, sides) => sides.iter().flat_map(Self::paths).collect(),
        }
    }

    pub fn as_name(&self) -> Option<&str> {
        match self {
            Self::Path(path) if path.steps.is_empty() => Some(&path.name),
            _ => None,
        }
    }
}

impl Path {
    pub fn then(&self, step: Step) -> Self {
        Self { name: self.name.clone(), steps: [&self.steps[..], &[step]].concat() }
    }

    pub fn length(&self) -> Term {
        Term::Path(self.then(Step::Field("length".to_owned())))
    }

    /// Each of its items, by an index that no rule can name.
    pub fn each(&self) -> Self {
        let index = Self { name: format!("#{}", self.steps.len()), steps: Vec::new() };
        self.then(Step::Index(Term::Path(index)))
    }
}
