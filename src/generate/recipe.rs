//! How one input is to be made.

use std::sync::Arc;

use super::shape::Shape;
use crate::model::choices::Size;
use crate::model::literals::Literals;

#[derive(Clone, Eq, Hash, PartialEq)]
pub enum Recipe {
    /// The problem's own generator makes it, if there is one.
    Random {
        seed: u64,
        size: Size,
    },
    /// The input model makes it at random, and may then edit it.
    Drawn {
        seed: u64,
        size: Size,
        edit: Option<Edit>,
    },
    Shaped {
        seed: u64,
        shape: Shape,
    },
    /// A stored case is changed a little.
    Changed {
        seed: u64,
    },
    /// The maker of random inputs makes these choices. Where they run out, it makes the simplest.
    Replay(Vec<i64>),
    /// The input model makes these choices.
    Chosen(Vec<i64>),
    /// Each of these makes one test of a program's input.
    Packed(Vec<Recipe>),
}

#[derive(Clone, Eq, Hash, PartialEq)]
pub enum Edit {
    /// Two parts of the input come to be nearly the same, or the same in 32 bits.
    Twins,
    /// One or two of these values go into the input.
    Plant(Arc<Literals>),
}

impl Recipe {
    pub const SIMPLEST: Self = Self::Replay(Vec::new());

    pub fn random(seed: u64, percent: u64) -> Self {
        Self::Random { seed, size: Size::Percent(percent as u32) }
    }
}
