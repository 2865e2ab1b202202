//! Which hidden tests there are, from the smallest to the largest.

use crate::base::error::Result;
use crate::generate::{Generator, Sample, Shape};
use crate::model::choices::FULL_SIZE;

const SMALL_SPACE: usize = 500;
const RANDOM: u64 = 200;
/// Above this size, a random input is hardly small.
const SMALL_SIZE: u64 = 45;
const MUTATED: u64 = 60;
const OWN_LARGEST: u64 = 4;

#[derive(Clone)]
pub enum Recipe {
    Made(Sample),
    Random { seed: u64, size: u32 },
    Mutated { seed: u64 },
    Shaped { seed: u64, shape: Shape },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Small,
    Medium,
    Largest,
}

pub struct Round {
    pub scale: Scale,
    pub recipes: Vec<Recipe>,
}

impl Recipe {
    pub fn make(&self, generator: &Generator) -> Result<Option<Sample>> {
        match *self {
            Self::Made(ref sample) => Ok(Some(sample.clone())),
            Self::Random { seed, size } => generator.fresh(seed, size),
            Self::Mutated { seed } => generator.mutated(seed),
            Self::Shaped { seed, shape } => generator.shaped(seed, shape),
        }
    }
}

pub fn rounds(generator: &Generator, seed: u64) -> Result<Vec<Round>> {
    let seeds = |count: u64| {
        (0..count).map(move |at| (at, seed.wrapping_mul(0x2545_f491_4f6c_dd1d).wrapping_add(at)))
    };
    let random = |count: u64, from: u64, to: u64| {
        seeds(count).map(move |(at, seed)| Recipe::Random {
            seed,
            size: (from + at * (to - from) / count) as u32,
        })
    };
    let shaped = |scale: usize, count: usize| {
        Shape::ALL
            .into_iter()
            .take(count)
            .map(move |shape| Recipe::Shaped { seed, shape: shape.at(scale) })
    };
    let round = |scale, recipes| Round { scale, recipes };
    let every = generator.every_input(SMALL_SPACE)?;
    if !every.is_empty() {
        // The last ones come twice, in case the first round is cut short.
        let every: Vec<_> = every.into_iter().map(Recipe::Made).collect();
        let last = every[every.len().saturating_sub(Shape::ALL.len())..].to_vec();
        return Ok(vec![round(Scale::Small, every), round(Scale::Largest, last)]);
    }
    let simplest = generator.replay(Vec::new())?.map(Recipe::Made);
    let small = simplest.into_iter().chain(random(RANDOM, 1, SMALL_SIZE)).collect();
    let mut rounds = vec![round(Scale::Small, small)];
    if generator.shaping().is_some() {
        let all = Shape::ALL.len();
        rounds.push(round(
            Scale::Small,
            [1, 2, 3, 7].into_iter().flat_map(|scale| shaped(scale, all)).collect(),
        ));
        rounds.push(round(
            Scale::Small,
            seeds(MUTATED).map(|(_, seed)| Recipe::Mutated { seed }).collect(),
        ));
        let top = size(generator, Shape::ALL[0]).unwrap_or(0);
        let scales =
            [(20, all), (150, all), (1500, 6)].into_iter().filter(|&(scale, _)| 2 * scale < top);
        rounds.extend(
            scales.map(|(scale, count)| round(Scale::Medium, shaped(scale, count).collect())),
        );
    }
    if generator.shaping().is_none() || generator.has_own_program() {
        rounds
            .push(round(Scale::Medium, random(RANDOM / 8, SMALL_SIZE, FULL_SIZE.into()).collect()));
    }
    // A problem's own generator may know a worst case that no shape is.
    if generator.shaping().is_some() && generator.has_own_program() {
        let largest =
            seeds(OWN_LARGEST).map(|(_, seed)| Recipe::Random { seed, size: FULL_SIZE + 1 });
        rounds.push(round(Scale::Medium, largest.collect()));
    }
    let largest = Shape::ALL.into_iter().zip(seeds(u64::MAX));
    rounds.push(round(
        Scale::Largest,
        largest.map(|(shape, (_, seed))| Recipe::Shaped { seed, shape }).collect(),
    ));
    Ok(rounds)
}

/// The size of a shape, if the generator makes shapes.
pub fn size(generator: &Generator, shape: Shape) -> Option<usize> {
    Some(generator.shaping()?.plan_sizes(shape).ok()?.size)
}
