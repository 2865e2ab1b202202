//! Makes the choices for one input of the model, by a recipe.

use fastrand::Rng;

use super::patterns::{self, Series};
use crate::generate::recipe::Recipe;
use crate::generate::shape::{Branching, Shape};
use crate::model::choices::{Recorder, Recording, Size, random_length};

/// How many values an input draws its items from. Few values make equal items, and so most bugs show.
const WIDTHS: [i64; 12] = [2, 3, 3, 4, 4, 5, 6, 8, 10, 20, 100, 1000];

/// Where in their ranges the numbers of a random input lie.
#[derive(Clone, Copy)]
enum Lean {
    NearZero,
    /// Half of them are the simplest value, and the rest are near it.
    Sparse,
    Low,
    High,
    Edges,
    /// All are large at once, single numbers too. An overflow may need that to change the answer.
    Large,
    Anywhere,
}

pub struct Sampler {
    pub recorder: Recorder,
    series: Option<Series>,
    size: Size,
    /// The seed of the order in which options are favoured. With none, they keep their own.
    favouring: Option<u64>,
    rng: Rng,
    lean: Lean,
    width: i64,
    /// A retry's choices are not on record, so nothing that an input's seed decides may sway them.
    is_retry: bool,
}

impl Recording for Sampler {
    fn recorder(&mut self) -> &mut Recorder {
        &mut self.recorder
    }
}

impl Sampler {
    pub fn new(recipe: &Recipe) -> Self {
        use Lean::*;
        let (seed, size, shape, replay) = match *recipe {
            Recipe::Random { seed, size } | Recipe::Drawn { seed, size, .. } => {
                (seed, size, None, None)
            }
            Recipe::Shaped { seed, shape } => (seed, Size::Percent(100), Some(shape), None),
            Recipe::Changed { seed } => (seed, Size::Percent(1), None, None),
            Recipe::Packed(_) => unreachable!("each test of a pack is built by itself"),
            Recipe::Replay(ref values) | Recipe::Chosen(ref values) => {
                (0, Size::Percent(1), None, Some(values.clone()))
            }
        };
        let mut rng = Rng::with_seed(seed);
        let leans = [
            NearZero, NearZero, NearZero, NearZero, NearZero, Sparse, Sparse, Low, High, Edges,
            Large, Anywhere,
        ];
        let (lean, width) = (leans[rng.usize(..leans.len())], WIDTHS[rng.usize(..WIDTHS.len())]);
        Self {
            recorder: Recorder { replay, ..Recorder::default() },
            series: shape.map(Series::new),
            size,
            favouring: matches!(recipe, Recipe::Random { .. } | Recipe::Drawn { .. })
                .then_some(!seed),
            rng,
            lean,
            width,
            is_retry: false,
        }
    }

    /// For an item that must differ from some others. Later attempts range more widely.
    pub fn for_retry(seed: u64, attempt: u32) -> Self {
        let recipe =
            Recipe::random(seed.wrapping_mul(64) + u64::from(attempt), 10 + 2 * u64::from(attempt));
        Self {
            is_retry: true,
            lean: Lean::NearZero,
            width: 2 << attempt.min(40),
            ..Self::new(&recipe)
        }
    }

    pub fn shape(&self) -> Option<Shape> {
        self.series.as_ref().map(|series| series.shape)
    }

    pub fn begin_variable(&mut self, expected_items: usize, is_list: bool) {
        if let Some(series) = &mut self.series {
            series.begin_variable(expected_items, is_list, &mut self.rng);
        }
    }

    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        self.rng.i64(least..=most.max(least))
    }

    /// A choice that is even, but the least in an input of a regular shape.
    pub fn jumbled(&mut self, most: i64) -> i64 {
        let is_regular = self.shape().is_some_and(|shape| shape.branching() != Branching::Random);
        self.take(0, most, |sampler| if is_regular { 0 } else { sampler.between(0, most) })
    }

    pub fn fresh_size(&mut self, least: i64, most: i64) -> i64 {
        random_length(least, most, self.size, |least, most| self.between(least, most))
    }

    /// A single number, which may be a sum of a few items or a count of them.
    pub fn fresh_number(&mut self, least: i64, most: i64) -> i64 {
        let size = i64::from(self.size.percent());
        match self.rng.u8(..16) {
            _ if self.size == Size::LARGEST => self.of_any_magnitude(least, most),
            _ if matches!(self.lean, Lean::Large) && self.series.is_none() => {
                self.large(least, most)
            }
            0 => least,
            1 => most,
            2 => self.between(least, most),
            3 | 4 => self.of_any_magnitude(least, most),
            5..8 => self.near_zero(least, most, 2 + size),
            8..12 => self.near_zero(least, most, 3 * self.width),
            _ => self.fresh_item(least, most),
        }
    }

    pub fn item(&mut self, least: i64, most: i64, wanted: Option<i64>) -> i64 {
        self.take(least, most, |sampler| wanted.unwrap_or_else(|| sampler.fresh_item(least, most)))
    }

    /// The position of one of the options. A random input leans to the first few of `favoured`.
    pub fn option(&mut self, favoured: &[usize], wanted: Option<usize>) -> usize {
        let last = favoured.len() as i64 - 1;
        let fresh = |sampler: &mut Self| match sampler.fresh_item(0, last) as usize {
            at if sampler.series.is_none() && !sampler.is_retry => favoured[at],
            at => at,
        };
        self.take(0, last, |sampler| wanted.unwrap_or_else(|| fresh(sampler)) as i64) as usize
    }

    /// An order for some options that is the same throughout an input, so that its strings share
    /// their letters. Often those that the examples use come first.
    pub fn favour(&self, count: usize, is_in_examples: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        if let Some(seed) = self.favouring {
            let mut rng = Rng::with_seed(seed);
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
        patterns::near_zero(least, most, width, &mut self.rng)
    }

    fn fresh_item(&mut self, least: i64, most: i64) -> i64 {
        if let Some(series) = &mut self.series {
            let item = series.next(least, most, &self.recorder.position, &mut self.rng);
            return item.clamp(least, most);
        }
        let reach = self.width - 1;
        match (self.lean, self.rng.u8(..6)) {
            (Lean::Sparse, 0..3) => 0.clamp(least, most),
            (Lean::NearZero | Lean::Sparse, _) => self.near_zero(least, most, self.width),
            (Lean::Low, _) => self.between(least, least.saturating_add(reach).min(most)),
            (Lean::High, _) => self.between(most.saturating_sub(reach).max(least), most),
            (Lean::Edges, 0) => self.near_zero(least, most, 3),
            (Lean::Edges, 1) => self.between(least, least.saturating_add(1).min(most)),
            (Lean::Edges, 2) => least,
            (Lean::Edges, 3) => self.between(most.saturating_sub(1).max(least), most),
            (Lean::Edges, _) => most,
            (Lean::Large, _) => self.large(least, most),
            (Lean::Anywhere, 0..3) => self.between(least, most),
            (Lean::Anywhere, _) => self.of_any_magnitude(least, most),
        }
    }

    fn large(&mut self, least: i64, most: i64) -> i64 {
        self.between((most / 2).clamp(least, most.max(least)), most)
    }

    /// Each number of binary digits is as likely as another.
    fn of_any_magnitude(&mut self, least: i64, most: i64) -> i64 {
        let digits = self.rng.u32(1..=2 + most.abs_diff(least).max(1).ilog2()).min(62);
        self.near_zero(least, most, 1 << digits)
    }
}
