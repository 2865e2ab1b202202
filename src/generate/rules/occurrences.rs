//! How often a value, or each value, is in a list, a string or a grid.

use itertools::Itertools;

use super::expression::Relation;
use crate::generate::data::Data;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Times {
    /// It is at least, at most or equal.
    pub relation: Relation,
    pub count: usize,
    /// Where it is said of each value, so many others are there once.
    pub singles: usize,
}

impl Times {
    pub const WORDS: [(&str, Relation); 3] = [
        ("at least", Relation::AtLeast),
        ("at most", Relation::AtMost),
        ("exactly", Relation::Equal),
    ];

    pub fn least(self) -> usize {
        if self.relation == Relation::AtMost { 0 } else { self.count }
    }

    pub fn most(self) -> usize {
        if self.relation == Relation::AtLeast { usize::MAX } else { self.count }
    }

    /// With no value, it is said of each that is there at all.
    pub fn holds(self, value: Option<i64>, data: &Data) -> bool {
        let (leaves, fits) = (data.leaves(), |count| (self.least()..=self.most()).contains(&count));
        let Some(value) = value else {
            let odd = leaves.into_iter().counts().into_values().filter(|&count| !fits(count));
            return odd.eq(std::iter::repeat_n(1, self.singles));
        };
        fits(leaves.iter().filter(|&&it| it == value).count())
    }
}
