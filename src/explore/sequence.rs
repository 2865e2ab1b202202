//! Runs cases one after another in one process, as LeetCode does, to find state that outlives a case.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::events::{Event, Sink, Step};
use super::findings::{Findings, Passed};
use super::shrink::Stopped;
use crate::base::error::Result;
use crate::judge::{Attempt, Judgement, OnRecord, Problem, Solution, Trial};
use crate::language::Detail;
use crate::model::verdict::Verdict;
use crate::run::{Fault, Reply, Run};

/// A case that takes this much longer than the quickest is not small.
const SMALL: Duration = Duration::from_millis(50);
/// So many of the small tests run again in their order, and about as many of the rest backwards.
const RUN_AGAIN: usize = 300;
const LARGE_RUNS: usize = 4;
/// How many answers that have changed are looked into.
const MOST_SUSPECTS: usize = 8;
const SHORTENING: Duration = Duration::from_secs(10);
/// How often a failure must repeat, and the case alone pass, before state is blamed and not chance.
const REPEATS: usize = 4;

/// A case that fails after others.
pub struct Collision {
    /// No earlier case is left where the failure depends on chance.
    pub earlier: Vec<Passed>,
    pub case: Passed,
    pub judgement: Box<Judgement>,
    pub stopped: Option<Stopped>,
}

/// A case that has failed after others, whether by their state or by chance.
struct Suspect<'a> {
    earlier: Vec<&'a Passed>,
    case: Passed,
    judgement: Box<Judgement>,
}

pub struct Sequence<'a> {
    pub problem: &'a Problem,
    pub solution: &'a Solution,
    pub sink: &'a dyn Sink,
}

impl Sequence<'_> {
    /// The stored cases run there and back, since a collision between two of them is beyond doubt.
    /// They run again at the end, where they meet what the larger inputs left. A large test runs
    /// several times before that, which overflows a buffer that is never emptied.
    pub fn run(&self, stored: &[Passed], generated: &Findings) -> Result<Option<Collision>> {
        if !self.solution.may_keep_state {
            return Ok(None);
        }
        self.sink.receive(Event::Step(&self.solution.source, Step::InOneProcess));
        let quickest = stored.iter().map(|case| case.cpu).min().unwrap_or_default();
        let is_small = |case: &&Passed| case.is_small() && case.cpu <= quickest + SMALL;
        let Findings { passed, large, collision, .. } = generated;
        let backwards = passed.iter().rev().step_by(1 + passed.len() / RUN_AGAIN);
        let small = stored.iter().chain(stored.iter().rev().skip(1));
        let small = small.chain(passed.iter().take(RUN_AGAIN)).chain(backwards).filter(is_small);
        let all = small
            .chain(large.iter().cycle().take(LARGE_RUNS))
            .chain(stored.iter().filter(is_small));
        let mut spent = Duration::ZERO;
        let all = all.take_while(|case| {
            spent += case.cpu.saturating_sub(quickest);
            spent + quickest < self.half_the_limit() || spent.is_zero()
        });
        match (self.find(&all.collect_vec())?, &collision[..]) {
            (None, [earlier @ .., case]) => {
                let suspect = self.repeat(earlier.iter().collect(), case)?;
                suspect.map_or(Ok(None), |suspect| self.explain(suspect))
            }
            (found, _) => Ok(found),
        }
    }

    /// The cases of one process share a limit, so those before the last may use only so much of it.
    fn half_the_limit(&self) -> Duration {
        self.solution.limits.time_ms.map_or(Duration::MAX, Duration::from_millis) / 2
    }

    fn find(&self, mut cases: &[&Passed]) -> Result<Option<Collision>> {
        let mut suspects = 0;
        while !cases.is_empty() {
            let replies = self.run_together(cases.iter().copied())?.replies;
            for (at, case) in cases.iter().enumerate().take(replies.len() + 1) {
                if self.is_as_before(case, replies.get(at))? {
                    continue;
                }
                suspects += 1;
                match self.repeat(cases[..at].to_vec(), case)? {
                    Some(suspect) => return self.explain(suspect),
                    None if suspects == MOST_SUSPECTS => return Ok(None),
                    None => {}
                }
            }
            cases = cases.get(replies.len() + 1..).unwrap_or_default();
        }
        Ok(None)
    }

    fn run_together<'c>(&self, cases: impl Iterator<Item = &'c Passed>) -> Result<Run> {
        let requests = cases.map(|case| &*case.exchange.request).collect_vec();
        self.solution.run_together(&requests, Detail::Measured)
    }

    fn is_as_before(&self, case: &Passed, reply: Option<&Reply>) -> Result<bool> {
        let Some(results) = reply.and_then(Reply::results) else { return Ok(false) };
        if *results == case.exchange.results {
            return Ok(true);
        }
        let exchange = case.exchange.with(results);
        let attempt = Attempt::in_batch(self.solution, &case.inputs, exchange, Duration::ZERO);
        Ok(self.failure(case, attempt)?.is_none())
    }

    /// The attempt's judgement, if it fails.
    fn failure(&self, case: &Passed, attempt: Attempt) -> Result<Option<Box<Judgement>>> {
        let own = || self.solution.answer(&case.inputs, case.exchange.results.clone(), 0).ok();
        let on_record = OnRecord { expected: case.expected.clone().or_else(own), snapshot: None };
        let trial =
            Trial { problem: self.problem, solution: self.solution, detail: Detail::Verdict };
        let judgement =
            trial.judge_attempt(&*self.problem.grader(on_record), case.inputs.clone(), attempt)?;
        // What it leaks adds up over far more cases than the site has.
        let is_failure = judgement.verdict.is_failure() && judgement.verdict != Verdict::Mle;
        Ok(is_failure.then(|| judgement.into()))
    }

    /// How the case fails in a new process that has answered the earlier ones, if it does.
    fn failure_after(&self, earlier: &[&Passed], case: &Passed) -> Result<Option<Box<Judgement>>> {
        let run = self.run_together(earlier.iter().copied().chain([case]))?;
        if run.replies.iter().map_while(Reply::results).count() < earlier.len() {
            return Ok(None);
        }
        let has_timed_out = matches!(run.fault(), Some(Fault::Time { .. })) && !earlier.is_empty();
        if has_timed_out
            && self.run_together(earlier.iter().copied())?.usage.cpu > self.half_the_limit()
        {
            return Ok(None);
        }
        self.failure(case, self.problem.attempt_of(self.solution, &case.inputs, None, run))
    }

    /// None unless the case, held against its answer alone, fails after the earlier ones.
    fn repeat<'c>(&self, earlier: Vec<&'c Passed>, case: &Passed) -> Result<Option<Suspect<'c>>> {
        // The results on record may themselves have come from a process that other cases had used.
        let alone = self.run_together([case].into_iter())?;
        let exchange = alone.results().map_or(case.exchange.clone(), |it| case.exchange.with(it));
        let case = Passed { exchange, ..case.clone() };
        Ok(self.failure_after(&earlier, &case)?.map(|judgement| Suspect {
            earlier,
            case,
            judgement,
        }))
    }

    fn explain(
        &self,
        Suspect { mut earlier, case, mut judgement }: Suspect,
    ) -> Result<Option<Collision>> {
        self.sink.receive(Event::Step(&self.solution.source, Step::FindingCollision));
        let stopped = self.shorten(&mut earlier, &case)?;
        let mut is_steady = !earlier.is_empty();
        let deadline = Instant::now() + SHORTENING;
        for _ in (0..REPEATS).take_while(|&done| done == 0 || Instant::now() < deadline) {
            let again = self.failure_after(&earlier, &case)?;
            is_steady &= again.is_some() && self.failure_after(&[], &case)?.is_none();
            judgement = again.unwrap_or(judgement);
        }
        // Chance alone is no fault, unless it gave an answer that is known to be wrong.
        let is_checked = case.expected.is_some() || self.problem.files.checker.is_some();
        let is_fault = is_steady || judgement.verdict == Verdict::Wa && is_checked;
        let earlier = earlier.into_iter().filter(|_| is_steady).cloned().collect();
        Ok(is_fault.then_some(Collision { earlier, case, judgement, stopped }))
    }

    /// Removes earlier cases, in ever shorter runs, for as long as the case still fails.
    fn shorten(&self, earlier: &mut Vec<&Passed>, case: &Passed) -> Result<Option<Stopped>> {
        let (deadline, mut run) = (Instant::now() + SHORTENING, earlier.len());
        while run > 1 {
            run = run.min(earlier.len()).div_ceil(2);
            let mut at = 0;
            while at < earlier.len() && earlier.len() > 1 {
                if Instant::now() > deadline {
                    return Ok(Some(Stopped::OutOfTime));
                }
                let rest = earlier[..at].iter().chain(earlier.iter().skip(at + run));
                let rest = rest.copied().collect_vec();
                match !rest.is_empty() && self.failure_after(&rest, case)?.is_some() {
                    true => *earlier = rest,
                    false => at += run,
                }
            }
        }
        Ok(None)
    }
}
