//! The two plans for a search: which inputs it tries, in which order, and within which budgets.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use crate::base::error::Result;
use crate::generate::{Edit, Generator, Recipe, Shape};
use crate::judge::Solution;
use crate::language;
use crate::model::choices::Size;

/// A submission has ten batches' worth of different small tests, where there are so many.
const BATCH: usize = 500;
/// A program needs a process for each test.
const BATCH_OF_A_PROGRAM: usize = 50;
const BATCHES_WANTED: usize = 10;
/// These rounds fill up to that number.
const FIRST_FILLING: u64 = 3;
const FILLING_ROUNDS: u64 = 10;
/// A solution for one number up to this may well take that many steps.
const LARGEST_COUNTED: usize = 10_000_000;
/// Up to this size, in percent, a random input has about twelve items.
const SMALL_SIZE: u64 = 50;
const CHANGED: u64 = 60;
const TESTS_FOR_A_LITERAL: usize = 80;
/// The length of the long one of two arguments, where the other is short.
const UNEVEN: usize = 200;
const OWN_MEDIUM: u64 = 16;
const OWN_LARGEST: u64 = 4;
/// The last inputs of a small space may be its hardest, so each is timed in a process of its own.
const LAST_OF_A_SPACE: usize = 20;
/// The inputs of a stress test grow to the largest over this many runs, and then start small again.
const CYCLE: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Plan {
    pub seed: u64,
    /// With a number, the inputs are that many random ones. Otherwise they are the hidden tests.
    pub runs: Option<u64>,
    /// The solution is timed as on the site, with one budget for all its tests. A limit that it
    /// breaks is then explained by how its time grows, and not by a smaller input.
    pub is_timed: bool,
    /// The growth of a solution that passes is measured too.
    pub measures_growth: bool,
    /// A trusted solution that needs longer leaves an answer unchecked. With no such limit every
    /// answer is needed, and the search ends where the trusted solution runs out of time.
    pub trusted_ms: Option<u64>,
    pub shrinking: Duration,
}

#[derive(Clone, Copy, Hash, PartialEq)]
pub enum Scale {
    /// A batch shares a process, and leaves out whatever does not fit into its time.
    Small,
    /// Each test has a process of its own.
    Medium,
    Largest,
    /// The inputs are of every size, and none is left out.
    Mixed,
}

impl Scale {
    /// How many batches run side by side does not follow the cores, so that every machine runs the same tests.
    pub fn at_once(self) -> usize {
        match self {
            Self::Medium | Self::Largest => 2,
            Self::Small => 4,
            Self::Mixed => 8,
        }
    }
}

#[derive(Hash)]
pub enum Batch {
    Listed(Vec<Recipe>),
    /// These places among the shortest inputs of so many different values. Listing them takes time,
    /// so it waits until they are needed.
    Shortest {
        width: usize,
        places: Range<usize>,
    },
}

impl Batch {
    pub fn recipes(&self, generator: &Generator) -> Result<Vec<Recipe>> {
        Ok(generator.packed(match *self {
            Self::Listed(ref recipes) => recipes.clone(),
            Self::Shortest { width, ref places } => {
                let shortest = generator.shortest_inputs(width, places.end)?;
                shortest.into_iter().skip(places.start).collect()
            }
        }))
    }

    pub fn only(&self) -> Option<&Recipe> {
        if let Self::Listed(recipes) = self { recipes.iter().exactly_one().ok() } else { None }
    }
}

#[derive(Hash)]
pub struct Round {
    pub scale: Scale,
    pub batches: Vec<Batch>,
    /// The round is needed only while fewer tests than this have run.
    pub fills_up_to: Option<usize>,
}

impl Round {
    fn of(scale: Scale, batches: impl IntoIterator<Item = Batch>) -> Self {
        Self { scale, batches: batches.into_iter().collect(), fills_up_to: None }
    }

    fn in_batches(scale: Scale, size: usize, recipes: impl IntoIterator<Item = Recipe>) -> Self {
        let recipes = recipes.into_iter().chunks(size);
        Self::of(scale, recipes.into_iter().map(|batch| Batch::Listed(batch.collect())))
    }
}

pub struct Rounds {
    pub all: Box<dyn Iterator<Item = Round>>,
    /// The rounds hold every input there is.
    pub are_exhaustive: bool,
}

impl Plan {
    pub fn submit(seed: u64, measures_growth: bool) -> Self {
        let (runs, trusted_ms, shrinking) = (None, Some(2000), Duration::from_secs(10));
        Self { seed, runs, is_timed: true, measures_growth, trusted_ms, shrinking }
    }

    /// Fewer small tests of the same kinds, where only the verdict is wanted.
    pub fn brief(self) -> Self {
        Self { measures_growth: false, shrinking: Duration::ZERO, ..self }
    }

    pub fn is_brief(self) -> bool {
        self.shrinking.is_zero()
    }

    pub fn stress(seed: u64, runs: u64) -> Self {
        let (runs, trusted_ms, shrinking) = (Some(runs), None, Duration::from_secs(60));
        Self { seed, runs, is_timed: false, measures_growth: false, trusted_ms, shrinking }
    }

    pub fn rounds(self, generator: &Generator, solution: &Solution) -> Result<Rounds> {
        if let Some(runs) = self.runs {
            return Ok(Rounds {
                all: self.stress_runs(runs, generator, solution),
                are_exhaustive: false,
            });
        }
        let of_a_program = BATCH.min(BATCH_OF_A_PROGRAM * generator.pack_size());
        let batch = if solution.is_program { of_a_program } else { BATCH };
        let batch = if self.is_brief() { batch / 5 } else { batch };
        let mut every = match generator.has_tests() {
            true => Vec::new(),
            false => generator.every_input(batch * BATCHES_WANTED)?,
        };
        let are_exhaustive = !every.is_empty();
        let last = every.split_off(every.len().saturating_sub(LAST_OF_A_SPACE));
        let all = match are_exhaustive {
            true => vec![
                Round::in_batches(Scale::Small, batch, every),
                Round::in_batches(Scale::Largest, 1, last),
            ],
            false => [self.small_tests(batch, generator, solution), self.large_tests(generator)]
                .into_iter()
                .concat(),
        };
        Ok(Rounds { all: Box::new(all.into_iter()), are_exhaustive })
    }

    fn seed_of(self, test: u64) -> u64 {
        self.seed.wrapping_mul(0x2545_f491_4f6c_dd1d).wrapping_add(test)
    }

    fn stress_runs(
        self,
        runs: u64,
        generator: &Generator,
        solution: &Solution,
    ) -> Box<dyn Iterator<Item = Round>> {
        const LATER_RUNS: u64 = 8 * CYCLE;
        let are_small = !solution.is_program
            && generator.program.is_none()
            && generator.size_of(Shape::ALL[0]).is_some_and(|size| size <= 64);
        let one_test = move |run| match run {
            0 => Recipe::SIMPLEST,
            // The very smallest inputs have all been tried by then.
            LATER_RUNS.. if are_small => {
                Recipe::random(self.seed_of(run), 50 + run % CYCLE * 51 / CYCLE)
            }
            _ => Recipe::random(self.seed_of(run), 1 + run % CYCLE * 100 / runs.min(CYCLE)),
        };
        // A few tests in each input show whatever one of them leaves behind for the next.
        let tests = generator.pack_size().min(3) as u64;
        let recipe = move |run: u64| match tests {
            1 => one_test(run),
            _ => {
                Recipe::Packed((0..tests).map(|at| one_test(run + ((at * CYCLE) << 20))).collect())
            }
        };
        // Larger batches start fewer processes, but the first few thousand runs must share out well.
        let round = move |start: u64| {
            let size = if !are_small {
                25
            } else if start == 0 {
                125
            } else {
                CYCLE as usize
            };
            Round::in_batches(
                Scale::Mixed,
                size,
                (start..runs).take(LATER_RUNS as usize).map(recipe),
            )
        };
        Box::new((0..runs).step_by(LATER_RUNS as usize).map(round))
    }

    /// The seeds and sizes of the inputs of one round, which grow within each batch. The later rounds
    /// are larger, since the smallest inputs have all been tried by then.
    fn draws(self, round: u64, batch: usize, count: usize) -> impl Iterator<Item = (u64, Size)> {
        let least =
            if round == 0 { 1 } else { 5 + 10 * round.saturating_sub(FIRST_FILLING - 1).min(4) };
        let most = SMALL_SIZE + 2 * round.saturating_sub(FIRST_FILLING);
        (0..count as u64).map(move |at| {
            let percent = least + at % batch as u64 * (1 + most - least) / batch as u64;
            (self.seed_of((round << 32) + at), Size::Percent(percent as u32))
        })
    }

    fn shapes(self, scale: usize) -> [Recipe; Shape::ALL.len()] {
        Shape::ALL.map(|shape| Recipe::Shaped { seed: self.seed, shape: shape.at(scale) })
    }

    fn small_tests(self, batch: usize, generator: &Generator, solution: &Solution) -> Vec<Round> {
        let (has_shapes, has_program) =
            (generator.shaping().is_some(), generator.program.is_some());
        let round = |recipes: Vec<_>| Round::in_batches(Scale::Small, batch, recipes);
        let edited = |number, count, edit: Edit| {
            let recipe = |(seed, size)| Recipe::Drawn { seed, size, edit: Some(edit.clone()) };
            round(self.draws(number, batch / 2, count).map(recipe).collect())
        };
        // The problem's own generator knows which inputs matter, and the model those that it has not thought of.
        let random = |number, batches| {
            let recipe = |(at, (seed, size))| match has_shapes && has_program && at / batch % 2 == 1
            {
                true => Recipe::Drawn { seed, size, edit: None },
                false => Recipe::Random { seed, size },
            };
            round(self.draws(number, batch, batches * batch).enumerate().map(recipe).collect())
        };
        let mut first = vec![Recipe::SIMPLEST];
        let mut rounds = Vec::new();
        if has_shapes {
            first.extend([1, 2, 3, 7].map(|scale| self.shapes(scale)).concat());
            first.extend((0..CHANGED).map(|test| Recipe::Changed { seed: self.seed_of(test) }));
        }
        let shortest = [2, 3, 5].map(|width| Batch::Shortest { width, places: 0..batch });
        rounds.push(Round::of(Scale::Small, [Batch::Listed(first)].into_iter().chain(shortest)));
        let top = generator.size_of(Shape::ALL[0]).unwrap_or(0);
        // Where the input is only numbers, the small tests are the small numbers.
        let is_counted = generator.has_only_numbers() && top <= LARGEST_COUNTED;
        rounds.push(random(0, if is_counted { 1 } else { 4 }));
        if has_shapes {
            let scales = [20, 150].into_iter().filter(|&scale| 2 * scale < top);
            rounds.push(Round::in_batches(
                Scale::Small,
                Shape::ALL.len() / 2,
                scales.flat_map(|it| self.shapes(it)),
            ));
            if generator.has_free_lengths() && top > UNEVEN / 4 {
                let shapes = (0..).zip(Shape::uneven(UNEVEN.min(top)).cycle().take(batch / 2));
                let recipe = |(at, shape)| Recipe::Shaped { seed: self.seed_of(at), shape };
                rounds.push(round(shapes.map(recipe).collect()));
            }
            rounds.push(edited(1, if is_counted { 0 } else { 2 * batch }, Edit::Twins));
            let literals = language::literals_of(&solution.source.file);
            let each = if is_counted { TESTS_FOR_A_LITERAL / 4 } else { TESTS_FOR_A_LITERAL };
            let count = (literals.count() * each).min(2 * batch);
            rounds.push(edited(2, count, Edit::Plant(Arc::new(literals))));
        }
        let filling = |number: u64| {
            let counted = (0..2).map(|half| (2 * number as usize + half) * 2 * batch);
            let counted =
                counted.map(|start| Batch::Shortest { width: 2, places: start..start + 2 * batch });
            let draws = self.draws(FIRST_FILLING + number, batch, 4 * batch);
            let round = match generator.has_only_numbers() {
                true if is_counted => Round::of(Scale::Small, counted),
                true => round(
                    draws
                        .map(|(seed, _)| Recipe::Drawn { seed, size: Size::LARGEST, edit: None })
                        .collect(),
                ),
                // Inputs near the examples are the likeliest to keep a rule that nothing checks.
                false if generator.may_break_unread() => {
                    let changed = draws.take(batch).map(|(seed, _)| Recipe::Changed { seed });
                    let mut round = random(FIRST_FILLING + number, 3);
                    round.batches.push(Batch::Listed(changed.collect()));
                    round
                }
                false => random(FIRST_FILLING + number, 4),
            };
            Round { fills_up_to: Some(batch * BATCHES_WANTED / generator.pack_size()), ..round }
        };
        rounds.extend((0..FILLING_ROUNDS).map(filling));
        rounds
    }

    fn large_tests(self, generator: &Generator) -> Vec<Round> {
        const MEDIUM: usize = 1500;
        let (top, has_program) = (generator.size_of(Shape::ALL[0]), generator.program.is_some());
        let medium = |recipes: Vec<_>| Round::in_batches(Scale::Medium, 1, recipes);
        let mut rounds = Vec::new();
        if top.is_some_and(|top| 2 * MEDIUM < top) {
            rounds.push(medium(self.shapes(MEDIUM)[..6].to_vec()));
        }
        if has_program {
            let recipe = |at| {
                Recipe::random(self.seed_of(at), SMALL_SIZE + at * (100 - SMALL_SIZE) / OWN_MEDIUM)
            };
            rounds.push(medium((0..OWN_MEDIUM).map(recipe).collect()));
        }
        // A problem's own generator may know a worst case that no shape is.
        if has_program && generator.shaping().is_some() {
            let recipe = |at| Recipe::Random { seed: self.seed_of(at), size: Size::LARGEST };
            rounds.push(medium((0..OWN_LARGEST).map(recipe).collect()));
        }
        if let Some(nodes) = generator.most_nodes() {
            let shape = Shape::LONGEST_WAY.at(nodes);
            rounds.push(medium(vec![Recipe::Shaped { seed: self.seed, shape }]));
        }
        let mut shapes = Shape::ALL.to_vec();
        if generator.has_calls() {
            shapes.insert(2, Shape::ONE_KEY);
        }
        if generator.has_tests() {
            // Whatever a solution clears or builds anew for each test then costs it most.
            shapes.splice(2..2, [0, 2].map(|at| Shape { is_packed: true, ..Shape::ALL[at] }));
        }
        let largest =
            (0..).zip(shapes).map(|(at, shape)| Recipe::Shaped { seed: self.seed_of(at), shape });
        rounds.push(Round::in_batches(Scale::Largest, 1, largest));
        rounds
    }
}
