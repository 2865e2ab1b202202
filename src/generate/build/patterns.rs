//! The items of an input of some shape, one after another.

use fastrand::Rng;

use crate::generate::shape::{Level, Pattern, Shape};

/// How far the making of one variable has come.
pub struct Series {
    pub shape: Shape,
    /// The shape of the whole input.
    whole: Shape,
    has_had_a_list: bool,
    /// How many items the variable has so far, and about how many it will have.
    made: usize,
    expected: usize,
    shuffled: Vec<u32>,
}

impl Series {
    pub fn new(shape: Shape) -> Self {
        let (has_had_a_list, made, shuffled) = Default::default();
        Self { shape, whole: shape, has_had_a_list, made, expected: 1, shuffled }
    }

    pub fn begin_variable(&mut self, expected_items: usize, is_list: bool, rng: &mut Rng) {
        (self.made, self.expected) = (0, expected_items.max(1));
        if let Some(pattern) = self.whole.others.filter(|_| self.has_had_a_list) {
            self.shape = Shape { pattern, later: None, ..self.whole };
        }
        self.has_had_a_list |= is_list;
        if [Some(self.shape.pattern), self.shape.later].contains(&Some(Pattern::Permutation)) {
            self.shuffled = (0..self.expected as u32).collect();
            rng.shuffle(&mut self.shuffled);
        }
    }

    /// `position` is the item's index in each list that holds it.
    pub fn next(&mut self, least: i64, most: i64, position: &[usize], rng: &mut Rng) -> i64 {
        let (at, half) = (self.made, self.expected / 2);
        self.made = if at + 1 == self.expected { 0 } else { at + 1 };
        let (pattern, at, count) = match self.shape.later {
            None => (self.shape.pattern, at, self.expected),
            Some(_) if at < half => (self.shape.pattern, at, half),
            Some(later) => (later, at - half, self.expected - half),
        };
        let width = most.abs_diff(least).saturating_add(1);
        let above = |first: i64, steps: usize| first.wrapping_add_unsigned(steps as u64 % width);
        let along = |steps: usize| {
            least.wrapping_add_unsigned((u128::from(width) * steps as u128 / count as u128) as u64)
        };
        // From 1 if there is room above it, and round again where the range is short.
        let counting =
            |steps| above(1.min(most.saturating_sub(count as i64 - 1)).max(least), steps);
        let from_an_end = 2 * at.min(count - 1 - at);
        let (row, column) = match *position {
            [.., row, column] => (row, column),
            _ => (at / 2, at % 2),
        };
        match pattern {
            Pattern::Random => rng.i64(least..=most),
            Pattern::FewValues => near_zero(least, most, 10, rng),
            Pattern::TwoValues => near_zero(least, most, 2, rng),
            Pattern::Ascending => along(at),
            Pattern::Descending => along(count - 1 - at),
            Pattern::Consecutive => counting(at),
            Pattern::Permutation => counting(self.shuffled[at] as usize),
            Pattern::All(level) => level.of(least, most),
            Pattern::AllZero => 0,
            Pattern::Extremes => {
                if at % 2 == 0 { Level::Least } else { Level::Greatest }.of(least, most)
            }
            Pattern::BreakAtEnd if at + 1 == count => {
                2.clamp(least.saturating_add(1).min(most), most)
            }
            Pattern::BreakInMiddle if at + 1 == count / 2 => {
                2.clamp(least.saturating_add(1).min(most), most)
            }
            Pattern::BreakInMiddle if at == count / 2 && width > 2 => most,
            Pattern::BreakAtEnd | Pattern::BreakInMiddle => {
                1.clamp(least, most.saturating_sub(1).max(least))
            }
            Pattern::Ladder => {
                let reach = 2 + (count as u64 / width) as usize / 2;
                least.saturating_add((row / reach + column * (1 + row % reach)) as i64)
            }
            Pattern::Mountain => along(from_an_end),
            Pattern::Valley => along(count - 1 - from_an_end),
            Pattern::Even => {
                let first = 2.max(least.saturating_add(1) & !1);
                first.saturating_add(2 * (at as i64 % (1 + most.saturating_sub(first).max(0) / 2)))
            }
            Pattern::PowersOfTwo => 1 << (at as u32 % (1 + most.max(1).ilog2())),
            Pattern::Periodic => counting(at % 3),
            Pattern::HeavyChain if column > 1 => most,
            Pattern::Chain | Pattern::HeavyChain => above(least, row + column),
            Pattern::ReversedChain => above(least, row + usize::from(column == 0)),
            Pattern::Star => above(least, if column == 0 { 0 } else { row + 1 }),
            Pattern::Nested if column == 0 => above(least, row),
            Pattern::Nested => most.wrapping_sub_unsigned(row as u64 % width),
        }
    }
}

/// One of the `width` numbers of the range that are nearest to zero.
pub fn near_zero(least: i64, most: i64, width: i64, rng: &mut Rng) -> i64 {
    let first = (-width / 2).min(most.saturating_sub(width - 1)).max(least);
    rng.i64(first..=first.saturating_add(width - 1).min(most).max(first))
}
