//! What a solution makes of a generated input, held against whatever can vouch for its answer.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::shrink::{self, Stopped};
use crate::base::error::{Context, Result};
use crate::generate::{Generator, Sample};
use crate::judge::{Judgement, OnRecord, Problem, Solution};
use crate::language::Detail;
use crate::model::case::Input;
use crate::model::choices::FULL_SIZE;
use crate::model::verdict::Verdict;
use crate::run::os;

#[derive(Clone, Copy)]
pub struct Prober<'a> {
    pub problem: &'a Problem,
    pub suspect: &'a Solution,
    pub trusted: Option<&'a Solution>,
    pub generator: &'a Generator<'a>,
}

pub enum Probe {
    /// `UNCHECKED` where nothing vouches for the answer.
    Judged(Box<Judgement>),
    /// So the input proves nothing about the suspect.
    TrustedFails(Verdict, String),
    /// Its answer is one that the problem promises not to have.
    Forbidden,
}

impl Prober<'_> {
    pub fn probe(&self, input: &Input, detail: Detail) -> Result<Probe> {
        let Self { problem, suspect, generator, .. } = *self;
        let bind = |solution: &Solution| {
            let label = solution.source.label();
            problem.bind(solution, input).context(format_args!("it does not fit {label}"))
        };
        let is_forbidden = |answer: &_| {
            generator.has_promises() && !generator.keeps_constraints(input, Some(answer))
        };
        let Some(trusted) = self.trusted else {
            let inputs = bind(suspect)?;
            let expected = problem.contract().evident_answer(&inputs);
            let on_record = OnRecord { expected, snapshot: None };
            let judgement = problem.assess(suspect, inputs, on_record, detail)?;
            let is_unchecked = judgement.verdict == Verdict::Unchecked;
            // An answer that wrapped may be the very one that was promised not to come.
            let may_have_wrapped = generator.has_promises() && judgement.attempt.overflow.is_some();
            if is_unchecked
                && (may_have_wrapped || judgement.attempt.answer.as_ref().is_ok_and(is_forbidden))
            {
                return Ok(Probe::Forbidden);
            }
            return Ok(Probe::Judged(Box::new(judgement)));
        };
        let (trusted_inputs, inputs) = (bind(trusted)?, bind(suspect)?);
        let trusted_detail = if detail == Detail::Timed { Detail::Verdict } else { detail };
        let reference = problem.attempt(trusted, &trusted_inputs, trusted_detail)?;
        if let Some(crash) = reference.crashed_thread {
            return Ok(Probe::TrustedFails(Verdict::Re, crash));
        }
        let answer = match reference.answer {
            Ok(answer) if is_forbidden(&answer) => return Ok(Probe::Forbidden),
            Ok(answer) => answer,
            Err(failure) => return Ok(Probe::TrustedFails(failure.verdict, failure.message)),
        };
        let expected = problem.contract().kind.fit_expected(&inputs, &answer).unwrap_or(answer);
        let judgement = problem.assess(suspect, inputs, OnRecord::expecting(expected), detail)?;
        // Before blaming the suspect, make sure of the answer that it was held against.
        if is_failure(judgement.verdict) {
            if problem.files.checker.is_some() {
                let checked =
                    problem.assess(trusted, trusted_inputs, OnRecord::default(), trusted_detail)?;
                if let Some(difference) = checked.difference {
                    return Ok(Probe::TrustedFails(checked.verdict, difference.summary));
                }
            } else if let Some(overflow) = reference.overflow {
                return Ok(Probe::TrustedFails(Verdict::Wa, overflow));
            }
        }
        Ok(Probe::Judged(Box::new(judgement)))
    }

    /// The simplest input found for which `fails` holds, by the time the budget is spent or Ctrl-C comes.
    pub fn shrink(
        &self,
        start: Sample,
        budget: Duration,
        fails: &dyn Fn(&Sample) -> bool,
    ) -> (Sample, Option<Stopped>) {
        // A replay that the generator rejects is just not a smaller failure.
        let replay = |choices| self.generator.replay(choices).ok().flatten();
        os::catch_interrupt();
        let shrunk = match self.generator.is_plain_program() {
            true => self.smallest_size(start, budget, fails),
            false => shrink::shrink(start, budget, &replay, fails),
        };
        os::clear_interrupt();
        shrunk
    }

    /// A plain program's input cannot be taken apart, so it is asked for many at each size in turn.
    fn smallest_size(
        &self,
        mut best: Sample,
        budget: Duration,
        fails: &dyn Fn(&Sample) -> bool,
    ) -> (Sample, Option<Stopped>) {
        const SEEDS_FOR_A_SIZE: u64 = 50;
        let (deadline, weight) =
            (Instant::now() + budget, |sample: &Sample| sample.input.to_string().len());
        let mut tried = HashSet::new();
        for size in 1..=FULL_SIZE {
            let (mut has_shorter, mut has_failed) = (false, false);
            for seed in 0..SEEDS_FOR_A_SIZE {
                if os::is_interrupted() || Instant::now() > deadline {
                    return (
                        best,
                        Some(if os::is_interrupted() {
                            Stopped::Interrupt
                        } else {
                            Stopped::OutOfTime
                        }),
                    );
                }
                let sample = self
                    .generator
                    .fresh(u64::from(size) * SEEDS_FOR_A_SIZE + seed, size)
                    .ok()
                    .flatten();
                let Some(sample) = sample.filter(|sample| weight(sample) < weight(&best)) else {
                    continue;
                };
                has_shorter = true;
                if tried.insert(sample.input.to_string()) && fails(&sample) {
                    (best, has_failed) = (sample, true);
                }
            }
            if has_failed || !has_shorter {
                break;
            }
        }
        (best, None)
    }
}

pub fn is_failure(verdict: Verdict) -> bool {
    !matches!(verdict, Verdict::Ac | Verdict::Unchecked)
}
