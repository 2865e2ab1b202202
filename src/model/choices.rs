//! The record of the choices that made an input, and the source of choices that a user's generator
//! is handed.
//!
//! To shrink an input, the judge makes it again from a simpler record, so a shrunk input obeys
//! whatever rules its maker obeys. This file is also compiled into generators, so it uses only `std`.

use std::ops::RangeInclusive;

/// One choice, with the range that it was taken from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub value: i64,
    pub least: i64,
    pub most: i64,
}

/// Where the items of one list lie among the choices.
#[derive(Clone, Debug)]
pub struct ListSpan {
    /// How many other lists hold this one.
    pub depth: usize,
    /// Where each item starts, and then where the last one ends.
    pub bounds: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub choices: Vec<Choice>,
    pub lists: Vec<ListSpan>,
}

impl Record {
    pub fn values(&self) -> Vec<i64> {
        self.choices.iter().map(|choice| choice.value).collect()
    }
}

/// How long the lists of a random input may be.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub enum Size {
    /// The lists are very short at 1, and span their whole ranges at 100.
    Percent(u32),
    /// Every list is as long as it may be, up to this length.
    UpTo(u32),
}

impl Size {
    pub const LARGEST: Self = Self::UpTo(u32::MAX);

    pub fn percent(self) -> u32 {
        if let Self::Percent(percent) = self { percent } else { 100 }
    }
}

#[derive(Default)]
pub struct Recorder {
    /// The values to take in place of fresh ones. Where they run out, the simplest are taken.
    pub replay: Option<Vec<i64>>,
    pub record: Record,
    /// Nothing will shrink this input, so its record is left empty. A replay needs one.
    pub is_forgetful: bool,
    /// The index of the item that is being made, in each list that holds it.
    pub position: Vec<usize>,
}

/// A maker of inputs, whose every choice goes through a [`Recorder`].
pub trait Recording: Sized {
    fn recorder(&mut self) -> &mut Recorder;

    /// Makes one choice: the next of the replay, or else a fresh one.
    fn take(&mut self, least: i64, most: i64, fresh: impl FnOnce(&mut Self) -> i64) -> i64 {
        let Recorder { replay, record, .. } = self.recorder();
        let replayed =
            replay.as_ref().map(|values| values.get(record.choices.len()).map_or(0, |it| *it));
        let most = most.max(least);
        let value = replayed.unwrap_or_else(|| fresh(self)).clamp(least, most);
        if !self.recorder().is_forgetful {
            self.recorder().record.choices.push(Choice { value, least, most });
        }
        value
    }

    /// Makes `len` items, and records where each lies, so that the shrinker can remove it.
    fn list<T>(&mut self, len: usize, mut item: impl FnMut(&mut Self, usize) -> T) -> Vec<T> {
        let (mut bounds, mut items) = (Vec::new(), Vec::with_capacity(len));
        for at in 0..=len {
            let Recorder { record, is_forgetful, position, .. } = self.recorder();
            if !*is_forgetful {
                bounds.push(record.choices.len());
            }
            if at < len {
                position.push(at);
                items.push(item(self, at));
                self.recorder().position.pop();
            }
        }
        let Recorder { record, position, .. } = self.recorder();
        if !bounds.is_empty() {
            record.lists.push(ListSpan { depth: position.len(), bounds });
        }
        items
    }
}

/// A length for a random input. `between` gives a number of a range, each as likely as another.
pub fn random_length(
    least: i64,
    most: i64,
    size: Size,
    mut between: impl FnMut(i64, i64) -> i64,
) -> i64 {
    let percent = match size {
        Size::Percent(percent) => percent,
        Size::UpTo(length) => return most.min(length.into()).max(least),
    };
    // The longest grows geometrically, so that most inputs are short and the last are full.
    let geometric = (most.abs_diff(least) as f64).powf((f64::from(percent) / 100.0).powi(2));
    let first = least.max(0).min(most);
    let longest = first.saturating_add((geometric.round() as i64).max(1 + i64::from(percent) / 5));
    match between(0, 7) {
        0 => first,
        1 | 2 => longest.min(most),
        _ => between(first, longest.min(most)),
    }
}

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

/// One choice in so many is from its whole range, whatever the mood and even past the end of a
/// replay. Otherwise a generator that draws until it has a new value might never end.
const UNBIASED_EVERY: usize = 200;

type Triple = (i64, i64, i64);

pub struct Choices {
    recorder: Recorder,
    state: u64,
    size: Size,
    mood: Mood,
}

impl Recording for Choices {
    fn recorder(&mut self) -> &mut Recorder {
        &mut self.recorder
    }
}

impl Choices {
    /// A whole number in the range. Shrinks towards zero.
    pub fn int(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.long(i64::from(*range.start())..=i64::from(*range.end())) as i32
    }

    /// As [`int`](Self::int), in 64 bits.
    pub fn long(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.draw_value(*range.start(), *range.end(), Self::fresh_number)
    }

    /// A length in the range: short in the first runs, longer later.
    pub fn len(&mut self, range: RangeInclusive<usize>) -> usize {
        self.draw(*range.start() as i64, *range.end() as i64, Self::fresh_length) as usize
    }

    /// A position below `count`, each as likely as another. Shrinks towards the first.
    pub fn index(&mut self, count: usize) -> usize {
        self.draw_value(0, count as i64 - 1, Self::between) as usize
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
        self.list(len, |choices, _| item(choices))
    }

    /// `len` characters of the alphabet.
    pub fn string(&mut self, len: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        let last = letters.len() as i32 - 1;
        String::from_iter(self.vec(len, |choices| letters[choices.int(0..=last) as usize]))
    }

    /// The mode is `random`, where the size is in percent; `largest`, where it is a length; or `replay`.
    #[doc(hidden)]
    pub fn new(mode: String, seed: u64, size: u32, replay: Vec<i64>) -> Self {
        use Mood::*;
        let recorder =
            Recorder { replay: (mode == "replay").then_some(replay), ..Recorder::default() };
        let size = if mode == "largest" { Size::UpTo(size) } else { Size::Percent(size) };
        let mut choices = Self { recorder, state: seed, size, mood: Small };
        let moods = [Small, Small, Negative, Low, High, Edges, Repeats, Uniform, Uniform];
        choices.mood = moods[choices.random() as usize % moods.len()];
        choices
    }

    /// The record as the judge reads it: each choice's three numbers, and each list's depth and bounds.
    #[doc(hidden)]
    pub fn into_record(self) -> (Vec<Triple>, Vec<(usize, Vec<usize>)>) {
        let Record { choices, lists } = self.recorder.record;
        let choices = choices.into_iter().map(|it| (it.value, it.least, it.most));
        (choices.collect(), lists.into_iter().map(|list| (list.depth, list.bounds)).collect())
    }

    fn draw(&mut self, min: i64, max: i64, fresh: fn(&mut Self, i64, i64) -> i64) -> i64 {
        assert!(min <= max, "a choice was asked for from the empty range {min}..={max}");
        self.take(min, max, |choices| fresh(choices, min, max))
    }

    /// As [`draw`](Self::draw), for anything but a length.
    fn draw_value(&mut self, min: i64, max: i64, fresh: fn(&mut Self, i64, i64) -> i64) -> i64 {
        let made = self.recorder.record.choices.len();
        let is_replayed = self.recorder.replay.as_ref().is_some_and(|values| made < values.len());
        let value = self.draw(min, max, fresh);
        if is_replayed || !(made + 1).is_multiple_of(UNBIASED_EVERY) {
            return value;
        }
        self.recorder.record.choices[made].value = self.between(min, max);
        self.recorder.record.choices[made].value
    }

    fn fresh_number(&mut self, min: i64, max: i64) -> i64 {
        let simplest = 0.clamp(min, max);
        let reach = 1 + i64::from(self.size.percent()) / 10;
        let near =
            (simplest.saturating_sub(reach).max(min), simplest.saturating_add(reach).min(max));
        match (self.mood, self.random() % 8) {
            (Mood::Small, _) | (Mood::Edges, 0..2) => self.between(near.0, near.1),
            (Mood::Negative, _) if min < 0 => self.between(min, max.min(-1)),
            (Mood::Low, 1..) | (Mood::Edges, 2..4) => min,
            (Mood::High, 1..) | (Mood::Edges, 4..6) => max,
            (Mood::Edges, 6) => min.saturating_add(1),
            (Mood::Edges, _) => max.saturating_sub(1),
            (Mood::Repeats, 0..4) if !self.recorder.record.choices.is_empty() => {
                let earlier = self.random() as usize % self.recorder.record.choices.len();
                self.recorder.record.choices[earlier].value
            }
            _ => self.between(min, max),
        }
    }

    fn fresh_length(&mut self, min: i64, max: i64) -> i64 {
        random_length(min, max, self.size, |least, most| self.between(least, most))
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
