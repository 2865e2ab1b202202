//! The shapes of input that slow a solution down or trip it up.

use std::fmt::{self, Display};

use itertools::{Itertools, iproduct};

/// A shape is the few choices that make an input of any size.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Shape {
    pub pattern: Pattern,
    /// The pattern of the second half of the items, if it is another.
    pub later: Option<Pattern>,
    /// The pattern of every list after the first, if it is another.
    pub others: Option<Pattern>,
    pub aspect: Aspect,
    pub lengths: Lengths,
    /// Where the single numbers lie in their ranges.
    pub numbers: Level,
    /// The most that any size may be; none for as much as the rules allow.
    pub scale: Option<usize>,
    /// The input has as many tests as a program's format allows, each of this shape.
    pub is_packed: bool,
}

/// How the items run.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Pattern {
    Random,
    FewValues,
    TwoValues,
    Ascending,
    Descending,
    Consecutive,
    Permutation,
    All(Level),
    AllZero,
    Extremes,
    BreakAtEnd,
    BreakInMiddle,
    /// Each row joins a number to one of the next few: a graph with very many paths, or spans that overlap.
    Ladder,
    Mountain,
    Valley,
    /// With an odd target, no sum of these ever meets it.
    Even,
    PowersOfTwo,
    /// The same few values come round again and again.
    Periodic,
    /// Each row joins a number to the next: a graph that is one long path.
    Chain,
    ReversedChain,
    /// A chain whose further columns, such as weights, are the greatest.
    HeavyChain,
    /// Each row joins the least number to another.
    Star,
    /// Each row is a span inside the one before.
    Nested,
}

/// Which lengths get their way, where not all can.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Aspect {
    Square,
    Tall,
    Wide,
}

/// One argument may be so many times as long as the others, as a text is beside its pattern.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Lengths {
    Even,
    FirstLonger(usize),
    LastLonger(usize),
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Level {
    Least,
    Middle,
    Greatest,
    /// The greatest that is odd.
    Odd,
    /// The first number that is no size is the least, and all others are the greatest.
    Ends,
}

/// How the nodes of a tree hang together.
#[derive(Clone, Copy, PartialEq)]
pub enum Branching {
    Chain,
    Star,
    Balanced,
    /// A short chain splits into two long ones, so the longest path is far from the root.
    Fork,
    Random,
}

impl Pattern {
    /// These go together in the two halves of a list, or in two lists.
    const PLAIN: [Self; 7] = {
        use Pattern::*;
        [AllZero, All(Level::Greatest), Consecutive, Descending, Random, TwoValues, BreakAtEnd]
    };

    fn all() -> impl Iterator<Item = Self> {
        let further = [Self::PowersOfTwo, Self::ReversedChain, Self::Nested];
        Shape::ALL.map(|shape| shape.pattern).into_iter().chain(further).unique()
    }
}

impl Shape {
    /// The likeliest to hurt first. Between them they have each level of the numbers with each kind of run.
    pub const ALL: [Self; 26] = {
        use {Aspect::*, Level::*, Pattern::*};
        const fn of(pattern: Pattern, aspect: Aspect, numbers: Level) -> Shape {
            let (later, others, lengths, scale) = (None, None, Lengths::Even, None);
            Shape { pattern, later, others, aspect, lengths, numbers, scale, is_packed: false }
        }
        [
            of(Random, Square, Middle),
            of(Ascending, Tall, Greatest),
            of(All(Greatest), Square, Greatest),
            of(Descending, Wide, Middle),
            of(AllZero, Tall, Middle),
            of(Permutation, Square, Greatest),
            of(TwoValues, Square, Least),
            Shape { later: Some(Consecutive), ..of(AllZero, Square, Middle) },
            of(Even, Square, Odd),
            of(Chain, Tall, Greatest),
            of(Consecutive, Square, Middle),
            of(All(Least), Tall, Greatest),
            of(BreakAtEnd, Tall, Middle),
            of(Extremes, Wide, Greatest),
            of(Random, Tall, Greatest),
            of(Ladder, Tall, Greatest),
            of(BreakInMiddle, Square, Middle),
            Shape { others: Some(BreakAtEnd), ..of(AllZero, Square, Odd) },
            of(Mountain, Square, Least),
            of(FewValues, Wide, Middle),
            of(All(Middle), Square, Least),
            of(Descending, Square, Greatest),
            of(Valley, Tall, Middle),
            of(Periodic, Square, Odd),
            of(Star, Tall, Greatest),
            of(Random, Wide, Least),
        ]
    };

    /// From the first node to the last, a way that is longer than many a stand-in for infinity.
    pub const LONGEST_WAY: Self = Self {
        pattern: Pattern::HeavyChain,
        aspect: Aspect::Tall,
        numbers: Level::Ends,
        ..Self::ALL[0]
    };

    /// Calls to every method, whose arguments are all the same, so that one key gets a long history.
    pub const ONE_KEY: Self =
        Self { others: Some(Pattern::AllZero), aspect: Aspect::Tall, ..Self::ALL[0] };

    /// Shapes beyond [`ALL`](Self::ALL) for a search to start from: the other patterns, and each
    /// pair of plain ones.
    pub fn further() -> impl Iterator<Item = Self> {
        let of = |pattern| Self { pattern, ..Self::ALL[0] };
        let pairs = iproduct!(Pattern::PLAIN, Pattern::PLAIN).filter(|(a, b)| a != b);
        let mixed = pairs.flat_map(move |(first, second)| {
            let others = Self { others: Some(second), ..of(first) };
            let halved = Self { lengths: Lengths::FirstLonger(2), ..others };
            [Self { later: Some(second), ..of(first) }, others, halved]
        });
        Pattern::all().map(move |it| Self { numbers: Level::Greatest, ..of(it) }).chain(mixed)
    }

    /// The shapes that differ from this one in a single choice.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let patterns = Pattern::all().flat_map(move |pattern| {
            let other = Some(pattern).filter(|&it| it != self.pattern);
            [
                Self { pattern, ..self },
                Self { later: other, ..self },
                Self { others: other, ..self },
            ]
        });
        let levels = [Level::Least, Level::Middle, Level::Greatest, Level::Odd];
        let lengths = [Lengths::Even, Lengths::FirstLonger(2), Lengths::LastLonger(2)];
        let all = patterns
            .chain(levels.map(|numbers| Self { numbers, ..self }))
            .chain(lengths.map(|lengths| Self { lengths, ..self }));
        all.filter(move |it| *it != self)
    }

    /// Random arguments, of which one has this many items and each other at most about a dozen.
    pub fn uneven(scale: usize) -> impl Iterator<Item = Self> + Clone {
        let patterns = [Pattern::TwoValues, Pattern::FewValues];
        let longer = [Lengths::FirstLonger, Lengths::LastLonger];
        iproduct!([2, 4, 6, 9, 12, 14], patterns, longer).map(move |(short, pattern, longer)| {
            Self { pattern, lengths: longer((scale / short).max(1)), ..Self::ALL[0] }.at(scale)
        })
    }

    pub fn at(self, scale: usize) -> Self {
        Self { scale: Some(scale), ..self }
    }

    pub fn branching(self) -> Branching {
        match self.pattern {
            Pattern::Ascending
            | Pattern::Descending
            | Pattern::AllZero
            | Pattern::Chain
            | Pattern::HeavyChain
            | Pattern::All(Level::Least) => Branching::Chain,
            Pattern::All(_) | Pattern::TwoValues | Pattern::BreakAtEnd | Pattern::Star => {
                Branching::Star
            }
            Pattern::Consecutive | Pattern::Extremes | Pattern::Mountain => Branching::Balanced,
            Pattern::Valley => Branching::Fork,
            _ => Branching::Random,
        }
    }
}

impl Level {
    pub fn of(self, least: i64, most: i64) -> i64 {
        match self {
            Self::Least => least,
            Self::Middle => least.midpoint(most),
            Self::Greatest | Self::Ends => most,
            Self::Odd => (most.saturating_sub(1) | 1).max(least),
        }
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_packed { "as many tests as are allowed, each " } else { "" })?;
        match self.later {
            Some(later) => write!(f, "first half {}; second half {later}", self.pattern)?,
            None => self.pattern.fmt(f)?,
        }
        self.others.map_or(Ok(()), |others| write!(f, "; any further list {others}"))?;
        match self.lengths {
            Lengths::Even => Ok(()),
            Lengths::FirstLonger(times) => write!(f, "; the first list {times} times as long"),
            Lengths::LastLonger(times) => write!(f, "; the last list {times} times as long"),
        }
    }
}

impl Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Random => "random",
            Self::FewValues => "random, from a few values",
            Self::TwoValues => "random, from two values",
            Self::Ascending => "ascending",
            Self::Descending => "descending",
            Self::Consecutive => "consecutive",
            Self::Permutation => "consecutive, shuffled",
            Self::All(Level::Least) => "all the least",
            Self::All(Level::Middle | Level::Odd) => "all equal",
            Self::All(Level::Greatest | Level::Ends) => "all the greatest",
            Self::AllZero => "all as near to zero as allowed",
            Self::Extremes => "the least and the greatest in turn",
            Self::BreakAtEnd => "one long run, broken at the end",
            Self::BreakInMiddle => "one long run, broken in the middle",
            Self::Ladder => "rising in small, overlapping steps",
            Self::Mountain => "rising, then falling",
            Self::Valley => "falling, then rising",
            Self::Even => "even numbers in order",
            Self::PowersOfTwo => "powers of two",
            Self::Periodic => "a few values, round and round",
            Self::Chain => "one long chain",
            Self::ReversedChain => "one long chain, backwards",
            Self::HeavyChain => "one long chain, with the greatest weights",
            Self::Star => "all joined to one",
            Self::Nested => "each inside the one before",
        })
    }
}
