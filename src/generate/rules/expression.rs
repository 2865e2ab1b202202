//! The comparisons in a problem's rules, with every name tied to a variable.

use crate::generate::data::{Data, PARTS};

/// Expressions count in parts, so that one kind of number serves floats too. This is 1.
pub const WHOLE: i128 = PARTS as i128;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(i128),
    /// An index that runs over a list, by its number among the problem's indices.
    Index(usize),
    Access(Access),
    /// The sum is of everything in the access's slot.
    Sum(Access),
    Binary(Operator, Box<[Expression; 2]>),
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    /// The quotient is rounded down to a whole number.
    Over,
    Remainder,
    Power,
    Least,
    Greatest,
    Distance,
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Relation {
    /// Each sign comes before those that it starts with.
    pub const SIGNS: [(&str, Self); 6] = [
        ("<=", Self::AtMost),
        (">=", Self::AtLeast),
        ("==", Self::Equal),
        ("!=", Self::Unequal),
        ("<", Self::Less),
        (">", Self::Greater),
    ];
}

/// A number or a length inside a variable: `grid[i][0]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Access {
    pub variable: usize,
    pub path: Vec<Expression>,
    pub is_length: bool,
    /// The position of its slot among the problem's.
    pub slot: usize,
    /// How many parts one of its units is.
    pub unit: i128,
}

/// All the numbers, lengths or lists at one path, in which none stands for each item.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub struct Slot {
    pub variable: usize,
    pub path: Vec<Option<usize>>,
    pub is_length: bool,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub left: Expression,
    pub relation: Relation,
    pub right: Expression,
}

/// For every value of its indices at which the guard holds, so must one of the alternatives.
#[derive(Clone, Debug)]
pub struct Condition {
    /// The position of the rule that states it.
    pub rule: usize,
    pub alternatives: Vec<Vec<Comparison>>,
    pub guard: Vec<Comparison>,
    /// Each index, with the access and the step of it that the index runs over.
    pub indices: Vec<(usize, Access, usize)>,
}

impl Expression {
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match self {
            Self::Access(access) => access.path.iter().for_each(|index| index.walk(visit)),
            Self::Binary(_, sides) => sides.iter().for_each(|side| side.walk(visit)),
            _ => {}
        }
    }

    /// Summed or not.
    pub fn accesses(&self) -> Vec<&Access> {
        let mut accesses = Vec::new();
        self.walk(&mut |part| {
            if let Self::Access(access) | Self::Sum(access) = part {
                accesses.push(access);
            }
        });
        accesses
    }

    /// The index of `i`, `i + 1` or `i - 1`, and the offset.
    pub fn as_index(&self) -> Option<(usize, i128)> {
        match self {
            Self::Index(index) => Some((*index, 0)),
            Self::Binary(operator, sides) => match (operator, &**sides) {
                (Operator::Plus, [Self::Index(index), Self::Number(by)]) => {
                    Some((*index, by / WHOLE))
                }
                (Operator::Minus, [Self::Index(index), Self::Number(by)]) => {
                    Some((*index, -by / WHOLE))
                }
                _ => None,
            },
            _ => None,
        }
    }

    pub fn as_access(&self) -> Option<&Access> {
        if let Self::Access(access) = self { Some(access) } else { None }
    }
}

impl Access {
    /// Whether it speaks for all of its slot, as `grid[i][j]` does and `grid[i][i]` does not.
    pub fn fills_its_slot(&self) -> bool {
        self.path.iter().enumerate().all(|(at, index)| match index {
            Expression::Number(_) => true,
            Expression::Index(_) => !self.path[..at].contains(index),
            _ => false,
        })
    }
}

impl Slot {
    pub fn new(variable: usize, path: &[Option<usize>]) -> Self {
        Self { variable, path: path.to_vec(), is_length: false }
    }

    pub fn length(&self) -> Self {
        Self { is_length: true, ..self.clone() }
    }

    pub fn item(&self, at: Option<usize>) -> Self {
        Self::new(self.variable, &[&self.path[..], &[at]].concat())
    }

    /// Everything that is in it.
    pub fn find<'a>(&self, data: &'a [Data]) -> Vec<&'a Data> {
        let mut found = Vec::new();
        data[self.variable].visit(&self.path, &mut |item| found.push(item));
        found
    }

    /// The lists that hold it, the outermost first.
    pub fn holders(&self) -> impl Iterator<Item = Self> {
        (0..self.path.len()).map(|steps| Self::new(self.variable, &self.path[..steps]))
    }

    /// Whether everything in `other` is in this too.
    pub fn covers(&self, other: &Self) -> bool {
        (self.variable, self.is_length, self.path.len())
            == (other.variable, other.is_length, other.path.len())
            && self.path.iter().zip(&other.path).all(|(own, other)| own.is_none() || own == other)
    }
}

impl Condition {
    pub fn comparisons(&self) -> impl Iterator<Item = &Comparison> {
        self.alternatives.iter().flatten()
    }

    fn sides(&self) -> impl Iterator<Item = &Expression> {
        self.comparisons().flat_map(|comparison| [&comparison.left, &comparison.right])
    }

    pub fn accesses(&self) -> Vec<&Access> {
        self.sides().flat_map(Expression::accesses).collect()
    }

    pub fn sums(&self, access: &Access) -> bool {
        let mut is_summed = false;
        for side in self.sides() {
            side.walk(&mut |part| is_summed |= matches!(part, Expression::Sum(of) if of == access));
        }
        is_summed
    }

    /// Whether it is like `parent[0] == -1`.
    pub fn fixes_one_item(&self) -> bool {
        let is_item = |it: &Access| !it.is_length && !it.path.is_empty();
        self.indices.is_empty()
            && self.only().is_some_and(|it| {
                it.relation == Relation::Equal && it.left.as_access().is_some_and(is_item)
            })
    }

    /// Its comparison, if it is one and no more.
    pub fn only(&self) -> Option<&Comparison> {
        match &self.alternatives[..] {
            [links] if links.len() == 1 => links.first(),
            _ => None,
        }
    }
}
