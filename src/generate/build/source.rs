//! Where the choices for one input come from, and their record.

use fastrand::Rng;

use super::shape::{Branching, Level, Pattern, Shape};
use crate::model::choices::{Draw, FULL_SIZE, Items};

/// How many values an input draws its items from. Few values make equal items, and so most bugs show.
const WIDTHS: [i64; 10] = [2, 2, 3, 3, 4, 6, 10, 20, 100, 1000];

pub enum Style {
    /// At a size from 1 to [`FULL_SIZE`].
    Random {
        seed: u64,
        size: u32,
    },
    Shaped {
        seed: u64,
        shape: Shape,
    },
    /// Choices that run out go on as the simplest.
    Replay(Vec<i64>),
}

#[derive(Default)]
pub struct Record {
    pub draws: Vec<Draw>,
    pub lists: Vec<Items>,
}

/// Where in their ranges the numbers of a random input lie.
#[derive(Clone, Copy)]
enum Lean {
    NearZero,
    Low,
    High,
    Edges,
    Anywhere,
}

pub struct Source {
    style: Style,
    rng: Rng,
    lean: Lean,
    width: i64,
    record: Record,
    /// The index of the item in hand, in each list that holds it.
    position: Vec<usize>,
    /// How many items the variable in hand has so far, and about how many it will have.
    made: usize,
    expected: usize,
    shuffled: Vec<u32>,
    /// Its choices are not on record, so nothing that an input's seed decides may sway them.
    is_retry: bool,
}

impl Source {
    pub fn new(style: Style) -> Self {
        use Lean::*;
        let mut rng = Rng::with_seed(match style {
            Style::Random { seed, .. } | Style::Shaped { seed, .. } => seed,
            Style::Replay(_) => 0,
        });
        let leans = [
            NearZero, NearZero, NearZero, NearZero, NearZero, NearZero, Low, High, Edges, Anywhere,
        ];
        let (lean, width) = (leans[rng.usize(..leans.len())], WIDTHS[rng.usize(..WIDTHS.len())]);
        Self {
            style,
            rng,
            lean,
            width,
            record: Record::default(),
            position: Vec::new(),
            made: 0,
            expected: 1,
            shuffled: Vec::new(),
            is_retry: false,
        }
    }

    /// For an item that must differ from some others. Later attempts range more widely.
    pub fn for_retry(seed: u64, attempt: u32) -> Self {
        let style = Style::Random {
            seed: seed.wrapping_mul(64) + u64::from(attempt),
            size: 10 + 2 * attempt,
        };
        Self {
            is_retry: true,
            lean: Lean::NearZero,
            width: 2 << attempt.min(40),
            ..Self::new(style)
        }
    }

    pub fn into_record(self) -> Record {
        self.record
    }

    pub fn shape(&self) -> Option<Shape> {
        if let Style::Shaped { shape, .. } = self.style { Some(shape) } else { None }
    }

    pub fn begin_variable(&mut self, expected_items: usize) {
        (self.made, self.expected) = (0, expected_items.max(1));
        if self.shape().is_some_and(|shape| shape.pattern == Pattern::Permutation) {
            self.shuffled = (0..self.expected as u32).collect();
            self.rng.shuffle(&mut self.shuffled);
        }
    }

    /// One choice: the next on record, or else a fresh one.
    pub fn take(&mut self, least: i64, most: i64, fresh: impl FnOnce(&mut Self) -> i64) -> i64 {
        let most = most.max(least);
        let value = match &self.style {
            Style::Replay(choices) => choices.get(self.record.draws.len()).copied().unwrap_or(0),
            _ => fresh(self),
        };
        let value = value.clamp(least, most);
        self.record.draws.push((value, least, most));
        value
    }

    /// `len` items, with where each lies on record, so that a shrinker can remove it.
    pub fn list<T>(&mut self, len: usize, mut item: impl FnMut(&mut Self, usize) -> T) -> Vec<T> {
        let mut bounds = vec![self.record.draws.len()];
        let mut items = Vec::with_capacity(len);
        for at in 0..len {
            self.position.push(at);
            items.push(item(self, at));
            self.position.pop();
            bounds.push(self.record.draws.len());
        }
        self.record.lists.push((self.position.len(), bounds));
        items
    }

    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        self.rng.i64(least..=most.max(least))
    }

    /// A choice that is even, but the least in an input of a regular shape.
    pub fn jumbled(&mut self, most: i64) -> i64 {
        let is_regular = self.shape().is_some_and(|shape| shape.branching() != Branching::Random);
        self.take(0, most, |source| if is_regular { 0 } else { source.between(0, most) })
    }

    /// The longest grows geometrically with the size, so that most inputs are short.
    pub fn fresh_size(&mut self, least: i64, most: i64) -> i64 {
        let size = if let Style::Random { size, .. } = self.style { size } else { FULL_SIZE };
        let share = f64::from(size) / f64::from(FULL_SIZE);
        let geometric = (most.abs_diff(least) as f64).powf(share * share).round() as i64;
        let first = least.max(0).min(most);
        let longest = first.saturating_add(geometric.max(1 + i64::from(size) / 5)).min(most);
        match self.rng.u8(..8) {
            0 => first,
            1 | 2 => longest,
            _ => self.between(first, longest),
        }
    }

    /// A single number, which may be a sum of a few items or a count of them.
    pub fn fresh_number(&mut self, least: i64, most: i64) -> i64 {
        let size = if let Style::Random { size, .. } = self.style { i64::from(size) } else { 0 };
        match self.rng.u8(..16) {
            0 => least,
            1 => most,
            2 => self.between(least, most),
            3..8 => self.near_zero(least, most, 2 + size),
            8..12 => self.near_zero(least, most, 3 * self.width),
            _ => self.fresh_item(least, most),
        }
    }

    pub fn item(&mut self, least: i64, most: i64) -> i64 {
        self.take(least, most, |source| source.fresh_item(least, most))
    }

    /// The position of one of `count` options. A random input leans to the first few of `favoured`.
    pub fn option(&mut self, count: usize, favoured: &[usize]) -> usize {
        let last = count as i64 - 1;
        self.take(0, last, |source| match source.fresh_item(0, last) {
            at if source.shape().is_none() && !source.is_retry => favoured[at as usize] as i64,
            at => at,
        }) as usize
    }

    /// An order for some options that is the same throughout an input, so that its strings share
    /// their letters. Often those that the examples use come first.
    pub fn favour(&self, count: usize, is_in_examples: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        if let Style::Random { seed, .. } = self.style {
            let mut rng = Rng::with_seed(!seed);
            let way = rng.u8(..4);
            if way > 0 {
                rng.shuffle(&mut order);
            }
            if way > 1 {
                order.sort_by_key(|&at| !is_in_examples(at));
            }
        }
        order
    }

    fn near_zero(&mut self, least: i64, most: i64, width: i64) -> i64 {
        let first = (-width / 2).min(most.saturating_sub(width - 1)).max(least);
        self.between(first, first.saturating_add(width - 1).min(most))
    }

    fn fresh_item(&mut self, least: i64, most: i64) -> i64 {
        if let Some(shape) = self.shape() {
            self.made += 1;
            return self.patterned(shape.pattern, least, most);
        }
        let reach = self.width - 1;
        match (self.lean, self.rng.u8(..6)) {
            (Lean::NearZero, _) => self.near_zero(least, most, self.width),
            (Lean::Low, _) => self.between(least, least.saturating_add(reach).min(most)),
            (Lean::High, _) => self.between(most.saturating_sub(reach).max(least), most),
            (Lean::Edges, 0) => self.near_zero(least, most, 3),
            (Lean::Edges, 1) => self.between(least, least.saturating_add(1).min(most)),
            (Lean::Edges, 2) => least,
            (Lean::Edges, 3) => self.between(most.saturating_sub(1).max(least), most),
            (Lean::Edges, _) => most,
            (Lean::Anywhere, _) => self.between(least, most),
        }
    }

    fn patterned(&mut self, pattern: Pattern, least: i64, most: i64) -> i64 {
        let (at, count) = ((self.made - 1) % self.expected, self.expected);
        let width = i128::from(most) - i128::from(least) + 1;
        let along =
            |steps: usize| (i128::from(least) + width * steps as i128 / count as i128) as i64;
        // From 1 if there is room above it, and round again where the range is short.
        let counting = |steps: usize| {
            let first = 1.min(most.saturating_sub(count as i64 - 1)).max(least);
            (i128::from(first) + steps as i128 % width) as i64
        };
        let other = 2.clamp(least.saturating_add(1).min(most), most);
        let zero = 0.clamp(least, most);
        let from_an_end = 2 * at.min(count - 1 - at);
        match pattern {
            Pattern::Random => self.between(least, most),
            Pattern::FewValues => self.near_zero(least, most, 10),
            Pattern::TwoValues => self.near_zero(least, most, 2),
            Pattern::Ascending => along(at),
            Pattern::Descending => along(count - 1 - at),
            Pattern::Consecutive => counting(at),
            Pattern::Permutation => counting(self.shuffled[at] as usize),
            Pattern::All(level) => level.of(least, most),
            Pattern::AllZero => zero,
            Pattern::Extremes => {
                if at % 2 == 0 { Level::Least } else { Level::Greatest }.of(least, most)
            }
            Pattern::BreakAtEnd if at + 1 == count => other,
            Pattern::BreakInMiddle if at + 1 == count / 2 => other,
            Pattern::BreakInMiddle if at == count / 2 && width > 2 => most,
            Pattern::BreakAtEnd | Pattern::BreakInMiddle => {
                1.clamp(least, most.saturating_sub(1).max(least))
            }
            Pattern::Ladder => {
                let (row, column) = match self.position[..] {
                    [.., row, column] => (row, column),
                    _ => (at / 2, at % 2),
                };
                let reach = 2 + (count as i128 / width) as usize / 2;
                least.saturating_add((row / reach + column * (1 + row % reach)) as i64).min(most)
            }
            Pattern::Mountain => along(from_an_end),
            Pattern::Valley => along(count - 1 - from_an_end),
        }
    }
}
