//! How one part of an input may depend on another as a whole.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::generate::data::Data;

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Kinship {
    Among,
    NotAmong,
    Permutation,
    Subsequence,
    /// The two are unequal strings or lists.
    Differs,
    /// As numerals or times of day compare: by length, and then in the order of their characters.
    NotAfter,
}

impl Kinship {
    /// The other two are written as comparisons.
    pub const WORDS: [(&str, Self); 4] = [
        ("in", Self::Among),
        ("not in", Self::NotAmong),
        ("is a permutation of", Self::Permutation),
        ("is a subsequence of", Self::Subsequence),
    ];

    /// Whether everything in one slot is so related to what is in another.
    pub fn holds(self, own: &[&Data], others: &[&Data]) -> bool {
        if let Self::Among | Self::NotAmong = self {
            let pool: FxHashSet<_> = others.iter().collect();
            return own.iter().all(|it| pool.contains(it) == (self == Self::Among));
        }
        own.iter().zip(others.iter().cycle()).all(|(own, other)| self.holds_between(own, other))
    }

    pub fn holds_between(self, own: &Data, other: &Data) -> bool {
        let (items, mut others) = (own.items(), other.items().iter());
        match self {
            Self::Among => own == other,
            Self::NotAmong | Self::Differs => own != other,
            Self::Permutation => items.iter().sorted().eq(others.sorted()),
            Self::Subsequence => items.iter().all(|item| others.contains(item)),
            Self::NotAfter => (items.len(), own) <= (others.len(), other),
        }
    }
}
