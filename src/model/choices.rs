//! The source of random choices that a generator is handed.
//!
//! Every choice is recorded. To shrink an input, the judge replays the generator on a simpler
//! record, so a shrunk input obeys whatever rules the generator obeys.

use std::ops::RangeInclusive;

/// One choice: the value taken, and the least and greatest that were allowed.
pub type Draw = (i64, i64, i64);
/// One call of [`Choices::vec`]: how deeply it was nested, and where in the record each item
/// starts, with the end of the last.
pub type Items = (usize, Vec<usize>);

/// The size at which choices span their whole ranges.
pub const FULL_SIZE: u32 = 100;

/// How one run leans, so that some inputs are all small, all negative or all extreme.
#[derive(Clone, Copy)]
enum Mood {
    Small,
    Negative,
    Low,
    High,
    Edges,
    Repeats,
    Uniform,
}

pub struct Choices {
    replay: Option<Vec<i64>>,
    state: u64,
    size: u32,
    mood: Mood,
    depth: usize,
    draws: Vec<Draw>,
    lists: Vec<Items>,
}

impl Choices {
    /// A whole number in the range. Shrinks towards zero.
    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.long(i64::from(*range.start())..=i64::from(*range.end())) as i32
    }

    /// As [`int`](Self::int), in 64 bits.
    pub fn long(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.draw(*range.start(), *range.end(), Self::fresh_number)
    }

    /// A length in the range: short in the first runs, longer later.
    pub fn len(&mut self, range: RangeInclusive<usize>) -> usize {
        self.draw(*range.start() as i64, *range.end() as i64, Self::fresh_length) as usize
    }

    /// A position below `count`, each as likely as another. Shrinks towards the first.
    pub fn index(&mut self, count: usize) -> usize {
        self.draw(0, count as i64 - 1, Self::between) as usize
    }

    /// One of the options. Shrinks towards the first.
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.index(options.len())].clone()
    }

    /// A toss of a coin. Shrinks towards `false`.
    pub fn flag(&mut self) -> bool {
        self.index(2) == 1
    }

    /// `len` items. Unlike a plain loop, this tells the shrinker where each item lies.
    pub fn vec<T>(&mut self, len: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut bounds = vec![self.draws.len()];
        let mut items = Vec::new();
        self.depth += 1;
        for _ in 0..len {
            items.push(item(self));
            bounds.push(self.draws.len());
        }
        self.depth -= 1;
        self.lists.push((self.depth, bounds));
        items
    }

    /// `len` characters of the alphabet.
    pub fn string(&mut self, len: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        let last = letters.len() as i32 - 1;
        String::from_iter(self.vec(len, |choices| letters[choices.int(0..=last) as usize]))
    }

    /// Fresh choices from a seed, at a size up to [`FULL_SIZE`]; past it, with the longest
    /// lengths; or, at size 0, a replay.
    #[doc(hidden)]
    pub fn new(seed: u64, size: u32, replay: Vec<i64>) -> Self {
        use Mood::*;
        let mut choices = Self {
            replay: (size == 0).then_some(replay),
            state: seed,
            size,
            mood: Small,
            depth: 0,
            draws: Vec::new(),
            lists: Vec::new(),
        };
        let moods = [Small, Small, Negative, Low, High, Edges, Repeats, Uniform, Uniform];
        choices.mood = moods[choices.random() as usize % moods.len()];
        choices
    }

    #[doc(hidden)]
    pub fn into_record(self) -> (Vec<Draw>, Vec<Items>) {
        (self.draws, self.lists)
    }

    fn draw(&mut self, min: i64, max: i64, fresh: fn(&mut Self, i64, i64) -> i64) -> i64 {
        assert!(min <= max, "a choice was asked for from the empty range {min}..={max}");
        let value = match &self.replay {
            Some(replay) => replay.get(self.draws.len()).copied().unwrap_or(0),
            None => fresh(self, min, max),
        };
        let value = value.clamp(min, max);
        self.draws.push((value, min, max));
        value
    }

    fn fresh_number(&mut self, min: i64, max: i64) -> i64 {
        let simplest = 0.clamp(min, max);
        let reach = 1 + i64::from(self.size) / 10;
        let near =
            (simplest.saturating_sub(reach).max(min), simplest.saturating_add(reach).min(max));
        match (self.mood, self.random() % 8) {
            (Mood::Small, _) | (Mood::Edges, 0..2) => self.between(near.0, near.1),
            (Mood::Negative, _) if min < 0 => self.between(min, max.min(-1)),
            (Mood::Low, 1..) | (Mood::Edges, 2..4) => min,
            (Mood::High, 1..) | (Mood::Edges, 4..6) => max,
            (Mood::Edges, 6) => min.saturating_add(1),
            (Mood::Edges, _) => max.saturating_sub(1),
            (Mood::Repeats, 0..4) if !self.draws.is_empty() => {
                let earlier = self.random() as usize % self.draws.len();
                self.draws[earlier].0
            }
            _ => self.between(min, max),
        }
    }

    fn fresh_length(&mut self, min: i64, max: i64) -> i64 {
        if self.size > FULL_SIZE {
            return max;
        }
        // The longest grows geometrically, so that most runs are short and the last are full.
        let share = f64::from(self.size) / f64::from(FULL_SIZE);
        let geometric = ((max - min) as f64).powf(share * share).round() as i64;
        let longest = min + geometric.max(1 + i64::from(self.size) / 5).min(max - min);
        match self.random() % 8 {
            0 => min,
            1 | 2 => longest,
            _ => self.between(min, longest),
        }
    }

    fn between(&mut self, min: i64, max: i64) -> i64 {
        let width = u128::from(max.abs_diff(min)) + 1;
        min.wrapping_add(((u128::from(self.random()) * width) >> 64) as i64)
    }

    /// SplitMix64.
    fn random(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }
}
