//! Makes a failed hidden test easy to understand: a smaller input, or how the time grows.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::plan::{self, Recipe};
use super::{Tester, own_time};
use crate::explore::growth::{self, Growth};
use crate::explore::probe::Probe;
use crate::explore::shrink::Stopped;
use crate::generate::{Sample, Shape};
use crate::judge::Judgement;
use crate::language::Detail;
use crate::model::verdict::Verdict;

/// A solution that never takes this long shows no growth.
pub const WORTH_TIMING: Duration = Duration::from_millis(8);
const SHRINKING: Duration = Duration::from_secs(10);
const LONGEST_TIMING_MS: u64 = 1500;
const LONG_ENOUGH: Duration = Duration::from_millis(200);

pub struct Found {
    pub recipe: Recipe,
    pub sample: Sample,
    pub judgement: Box<Judgement>,
}

pub struct Failure {
    pub judgement: Box<Judgement>,
    /// With its size, where the input is as it was made.
    pub shape: Option<(Shape, usize)>,
    pub stopped: Option<Stopped>,
    pub doubt: Option<Doubt>,
}

/// Why a failure may not be the solution's fault.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    /// The input may break an unread rule.
    Unread,
    /// Nothing but the stored cases says which inputs are allowed.
    Guessed,
    /// The input's answer is unknown, and may be one that the problem promises not to have.
    Promise,
    /// Arithmetic wrapped, and nothing says whether the answer suffered.
    Overflow,
}

impl Failure {
    pub fn verdict(&self) -> Verdict {
        if self.doubt.is_some() { Verdict::Suspect } else { self.judgement.verdict }
    }
}

impl Tester<'_> {
    pub(super) fn explain(&self, mut found: Found, was_promise_broken: bool) -> Failure {
        let verdict = found.judgement.verdict;
        let mut shape = match found.recipe {
            Recipe::Shaped { shape, .. } => {
                plan::size(self.generator, shape).map(|size| (shape, size))
            }
            _ => None,
        };
        let mut stopped = None;
        if !matches!(verdict, Verdict::Tle | Verdict::Mle | Verdict::Ole) {
            let smallest;
            (smallest, stopped) = self.simplest(&found);
            match self.failing(&smallest, verdict, Detail::Explained) {
                Some(judgement) => {
                    shape = shape.filter(|_| judgement.inputs == found.judgement.inputs);
                    found.judgement = judgement;
                }
                None => found.judgement.attempt.notes.push(
                    "it did not fail this way when run again; it may depend on chance or timing"
                        .to_owned(),
                ),
            }
        }
        let judgement = found.judgement;
        let is_unanswered = judgement.expected.is_none() && verdict != Verdict::Wa;
        let doubts = [
            (Doubt::Unread, self.generator.may_break_unread()),
            (Doubt::Guessed, self.generator.is_guessing()),
            (Doubt::Overflow, verdict == Verdict::Suspect),
            (Doubt::Promise, is_unanswered && was_promise_broken),
        ];
        let doubt = doubts.into_iter().find_map(|(doubt, applies)| applies.then_some(doubt));
        Failure { judgement, shape, stopped, doubt }
    }

    fn failing(&self, sample: &Sample, verdict: Verdict, detail: Detail) -> Option<Box<Judgement>> {
        match self.probe(&sample.input, detail, &AtomicBool::new(false)) {
            Ok(Probe::Judged(judgement)) if judgement.verdict == verdict => Some(judgement),
            _ => None,
        }
    }

    fn simplest(&self, found: &Found) -> (Sample, Option<Stopped>) {
        let deadline = Instant::now() + SHRINKING;
        let fails = |sample: &Sample| {
            self.failing(sample, found.judgement.verdict, Detail::Verdict).is_some()
        };
        (self.on_step)("shrinking the failing input (Ctrl-C shows the best so far)".to_owned());
        let mut start = found.sample.clone();
        // The same shape at a smaller scale is a far quicker way down than item by item.
        if let Recipe::Shaped { seed, shape } = found.recipe {
            let size = plan::size(self.generator, shape).unwrap_or(0);
            let scales = std::iter::successors(Some(1), |scale| Some(scale * 2));
            let scales = scales.take_while(|&scale| scale < size && Instant::now() < deadline);
            let mut smaller =
                scales.filter_map(|scale| self.generator.shaped(seed, shape.at(scale)).ok()?);
            start = smaller.find(fails).unwrap_or(start);
        }
        self.prober().shrink(start, deadline.saturating_duration_since(Instant::now()), &fails)
    }

    pub(super) fn growth(&self, recipe: &Recipe) -> Option<Growth> {
        let (seed, shape) = match *recipe {
            Recipe::Shaped { seed, shape } => (seed, Shape { scale: None, ..shape }),
            _ => (self.seed, Shape::ALL[0]),
        };
        let solution = self.solution.hurried(LONGEST_TIMING_MS);
        (self.on_step)("timing smaller inputs".to_owned());
        growth::measure(plan::size(self.generator, shape)?, LONG_ENOUGH, |scale| {
            let shape = shape.at(scale);
            let sample = self.generator.shaped(seed, shape).ok()?;
            // A size with no valid input is passed over.
            let Some(sample) = sample else { return Some((0, Duration::ZERO)) };
            let inputs = self.problem.bind(&solution, &sample.input).ok()?;
            let attempt = self.problem.attempt(&solution, &inputs, Detail::Measured).ok()?;
            attempt.answer.ok()?;
            Some((plan::size(self.generator, shape)?, own_time(attempt.usage)))
        })
    }
}
