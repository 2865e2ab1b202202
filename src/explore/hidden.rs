//! Runs generated tests on a solution, from the smallest to the largest, until one fails.

mod failure;
mod memo;
mod overflow;
mod plan;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use failure::Found;
pub use failure::{Doubt, Failure};
use itertools::Itertools;
pub use memo::Memo;
use memo::{Made, Place, Test};
pub use overflow::Overflows;
use plan::{Recipe, Round, Scale};

use super::growth::Growth;
use super::probe::{Probe, Prober, is_failure};
use crate::base::error::{Error, Result, bail};
use crate::base::{cache, parallel, text};
use crate::generate::{Generator, MOST_ITEMS, Sample, Shape};
use crate::judge::{Judgement, OnRecord, Problem, Solution};
use crate::language::Detail;
use crate::model::case::Input;
use crate::model::value::Value;
use crate::model::verdict::Verdict;
use crate::run::{Pace, Usage};

/// A site has a dozen or so large cases, and one budget for them all.
const SLOWEST_COUNTED: usize = 12;
const BUDGET_IN_LIMITS: u32 = 2;
/// A trusted solution that needs longer leaves the answer unchecked.
const TRUSTED_MS: u64 = 2000;
/// The largest inputs end once they come to this many bytes, and there have been enough of them.
const LARGEST_BYTES: usize = 16 << 20;
const FEWEST_LARGEST: usize = 6;

#[derive(Default)]
pub struct Hidden {
    pub ran: usize,
    /// How many answers a trusted solution or a checker vouched for.
    pub checked: usize,
    /// How many inputs are those of a stored case that passed.
    pub stored: usize,
    /// How many inputs the trusted solution failed on, and how it failed on the first.
    pub dropped: usize,
    pub why_dropped: Option<String>,
    /// The most time and memory that a passed test took in the site's build.
    pub usage: Usage,
    /// The most items that were made, where the constraints allow more.
    pub cap: Option<usize>,
    /// The first overflow in a test that passed.
    pub overflow: Option<String>,
    pub growth: Option<Growth>,
    pub failure: Option<Failure>,
    /// The first that differs from the trusted answer, where many are right and nothing checks them.
    pub other_answer: Option<Box<Judgement>>,
}

impl Hidden {
    fn count_usage(&mut self, usage: Usage) {
        if usage.pace == Pace::Site {
            self.usage.cpu = self.usage.cpu.max(usage.cpu);
            self.usage.memory_kb = self.usage.memory_kb.max(usage.memory_kb);
        }
    }
}

pub struct Tester<'a> {
    pub problem: &'a Problem,
    pub solution: &'a Solution,
    pub trusted: Option<&'a Solution>,
    pub generator: &'a Generator<'a>,
    pub seed: u64,
    /// Whether to measure the growth of a solution that passes, too.
    pub times_a_pass: bool,
    /// The stored cases that it passed.
    pub passed: Vec<&'a Judgement>,
    pub overflows: Overflows,
    pub memo: Memo,
    pub on_step: &'a (dyn Fn(String) + Sync),
}

/// A test that is about to run.
struct Planned<'a> {
    place: Place,
    recipe: &'a Recipe,
    /// None if it was made in an earlier run.
    sample: Option<Sample>,
}

/// What the rounds so far have shown.
#[derive(Default)]
struct Tally {
    hidden: Hidden,
    seen: HashSet<String>,
    /// The passed tests that took longest, the longest first.
    slowest: Vec<Slow>,
    is_trusted_too_slow: AtomicBool,
    /// Some input had an answer that the problem promises not to have.
    was_promise_broken: bool,
}

struct Slow {
    recipe: Recipe,
    inputs: Vec<Value>,
    usage: Usage,
}

/// The time that is the solution's own, and not that of reading its input.
fn own_time(usage: Usage) -> Duration {
    usage.call.min(usage.cpu)
}

impl Tester<'_> {
    pub fn run(mut self) -> Result<Hidden> {
        let mut tally = Tally::default();
        let mut failed = None;
        let mut rounds = plan::rounds(self.generator, self.seed)?.into_iter().enumerate();
        while let (None, Some((number, round))) = (&failed, rounds.next()) {
            failed = self.play(number, &round, &mut tally)?;
        }
        self.memo.save();
        if failed.is_none() {
            let sizes =
                self.generator.shaping().and_then(|rules| rules.plan_sizes(Shape::ALL[0]).ok());
            tally.hidden.cap = sizes.filter(|sizes| sizes.is_capped).map(|_| MOST_ITEMS);
        }
        let Tally { mut hidden, slowest, was_promise_broken, .. } = tally;
        match (failed, slowest.first()) {
            (Some(found), _) => {
                hidden.growth = (found.judgement.verdict == Verdict::Tle)
                    .then(|| self.growth(&found.recipe))
                    .flatten();
                hidden.failure = Some(self.explain(found, was_promise_broken));
            }
            (None, Some(slowest)) if self.times_a_pass => self.time(slowest, &mut hidden)?,
            (None, Some(_)) => {}
            (None, None) => bail!(
                "no hidden test of {} could run: {}",
                self.problem.name(),
                self.why_none_ran(&hidden)
            ),
        }
        Ok(hidden)
    }

    /// Times the slowest test as the site would, and finds how its time grows.
    fn time(&self, slowest: &Slow, hidden: &mut Hidden) -> Result<()> {
        let mut usage = slowest.usage;
        if usage.pace != Pace::Site {
            usage = self.problem.attempt(self.solution, &slowest.inputs, Detail::Measured)?.usage;
            hidden.count_usage(usage);
        }
        hidden.growth = (own_time(usage) >= failure::WORTH_TIMING)
            .then(|| self.growth(&slowest.recipe))
            .flatten();
        Ok(())
    }

    fn why_none_ran(&self, hidden: &Hidden) -> String {
        match (&hidden.why_dropped, self.trusted) {
            (Some(why), Some(trusted)) => format!(
                "the trusted solution {} failed on every input ({why}); mend it, or the constraints",
                trusted.source.label()
            ),
            _ => format!(
                "no generated input kept every rule; loosen the constraints in {}, or `valid`, or write a generator",
                self.problem.files.fixture.label
            ),
        }
    }

    fn play(&mut self, number: usize, round: &Round, tally: &mut Tally) -> Result<Option<Found>> {
        self.overflows.is_early = round.scale == Scale::Small;
        // Small inputs are hard in different ways, while larger ones are only harder.
        if round.scale == Scale::Small || tally.hidden.ran == tally.hidden.checked {
            *tally.is_trusted_too_slow.get_mut() = false;
        }
        let limit = self.solution.limits.time_ms.map_or(Duration::MAX, Duration::from_millis);
        // Not by the number of cores, so that every machine runs the same tests.
        let at_once = if round.scale == Scale::Largest { 2 } else { 8 };
        let (mut spent, mut bytes, ran_before) = (Duration::ZERO, 0, tally.hidden.ran);
        let placed = round
            .recipes
            .iter()
            .enumerate()
            .map(|(at, recipe)| ((number, at), recipe))
            .collect_vec();
        for recipes in placed.chunks(at_once) {
            let stage = if round.scale == Scale::Largest { ", the largest" } else { "" };
            (self.on_step)(format!("hidden test {}{stage}", tally.hidden.ran + 1));
            let planned = self.plan(recipes, &mut tally.seen, &mut bytes)?;
            let probes = self.probe_until_failure(&planned, &tally.is_trusted_too_slow);
            for (planned, probe) in planned.into_iter().zip(probes) {
                let judgement = match probe? {
                    Probe::Judged(judgement) => judgement,
                    Probe::Forbidden => {
                        tally.was_promise_broken = true;
                        continue;
                    }
                    Probe::TrustedFails(verdict, why) => {
                        tally.hidden.dropped += 1;
                        tally.hidden.why_dropped.get_or_insert(format!(
                            "{verdict}: {}",
                            why.lines().next().unwrap_or("")
                        ));
                        continue;
                    }
                };
                spent += own_time(judgement.attempt.usage);
                if let Some(judgement) = self.count(&planned, judgement, tally) {
                    let sample = self.sample_of(&planned)?.unwrap_or_else(|| {
                        let input = self.problem.contract().kind.to_input(&judgement.inputs);
                        Sample { input, draws: Vec::new(), lists: Vec::new() }
                    });
                    return Ok(Some(Found { recipe: planned.recipe.clone(), sample, judgement }));
                }
            }
            // More of the same would only keep the user waiting.
            let is_enough = match round.scale {
                Scale::Largest => {
                    bytes > LARGEST_BYTES && tally.hidden.ran - ran_before >= FEWEST_LARGEST
                }
                _ => spent > limit / 2,
            };
            if is_enough {
                break;
            }
        }
        Ok(None)
    }

    /// The recipes that give an input not seen before. `bytes` grows by all that they give.
    fn plan<'r>(
        &mut self,
        recipes: &[(Place, &'r Recipe)],
        seen: &mut HashSet<String>,
        bytes: &mut usize,
    ) -> Result<Vec<Planned<'r>>> {
        let make = |&(place, recipe): &(Place, &Recipe)| {
            let sample =
                if self.memo.get(place).is_some() { None } else { recipe.make(self.generator)? };
            let text = sample.as_ref().map(|sample| sample.input.to_string());
            let made = text.map(|text| Made {
                bytes: text.len(),
                digest: cache::digest(text),
                test: None,
            });
            Ok((sample, made))
        };
        let made: Vec<_> = parallel::map(recipes, make).into_iter().collect::<Result<_>>()?;
        let mut planned = Vec::new();
        for (&(place, recipe), (sample, made)) in recipes.iter().zip(made) {
            self.memo.note(place, made);
            let Some(Some(made)) = self.memo.get(place) else { continue };
            *bytes += made.bytes;
            planned.extend(seen.insert(made.digest.clone()).then_some(Planned {
                place,
                recipe,
                sample,
            }));
        }
        Ok(planned)
    }

    /// None if a generator with a source of chance of its own does not make the same input again.
    fn sample_of(&self, planned: &Planned) -> Result<Option<Sample>> {
        if planned.sample.is_some() {
            return Ok(planned.sample.clone());
        }
        let made = self.memo.get(planned.place).and_then(Option::as_ref);
        let is_the_same = |sample: &Sample| {
            made.is_some_and(|made| made.digest == cache::digest(sample.input.to_string()))
        };
        Ok(planned.recipe.make(self.generator)?.filter(is_the_same))
    }

    /// The probes run in parallel, and end with the first that fails.
    fn probe_until_failure(
        &self,
        planned: &[Planned],
        is_too_slow: &AtomicBool,
    ) -> Vec<Result<Probe>> {
        let last_needed = AtomicUsize::new(usize::MAX);
        let probe = |&(at, planned): &(usize, &Planned)| {
            if at > last_needed.load(Relaxed) {
                return None;
            }
            let probe = self.probe_planned(planned, is_too_slow);
            if matches!(&probe, Ok(Probe::Judged(judgement)) if is_failure(judgement.verdict)) {
                last_needed.fetch_min(at, Relaxed);
            }
            Some(probe)
        };
        let probes = parallel::map(&planned.iter().enumerate().collect_vec(), probe);
        probes.into_iter().map_while(|probe| probe).collect()
    }

    /// The memo settles a pass or a broken limit. Anything else needs the trusted solution's own word.
    fn probe_planned(&self, planned: &Planned, is_too_slow: &AtomicBool) -> Result<Probe> {
        let kept = self.memo.get(planned.place).and_then(|made| made.as_ref()?.test.clone());
        let input = match kept {
            Some(Test { inputs, expected }) => {
                let on_record = OnRecord { expected, snapshot: None };
                let judgement =
                    self.problem.assess(self.solution, inputs, on_record, Detail::Timed)?;
                let is_in_doubt =
                    judgement.verdict == Verdict::Unchecked && judgement.attempt.overflow.is_some();
                if !is_in_doubt && judgement.verdict != Verdict::Wa {
                    return Ok(Probe::Judged(Box::new(judgement)));
                }
                self.problem.contract().kind.to_input(&judgement.inputs)
            }
            None => match planned
                .sample
                .clone()
                .map_or_else(|| planned.recipe.make(self.generator), |it| Ok(Some(it)))?
            {
                Some(sample) => sample.input,
                None => return Ok(Probe::Forbidden),
            },
        };
        let probe = self.probe(&input, Detail::Timed, is_too_slow);
        probe.map_err(|error| {
            Error(format!("on the generated input {:.300}\n{error}", input.to_string()))
        })
    }

    fn prober(&self) -> Prober<'_> {
        Prober {
            problem: self.problem,
            suspect: self.solution,
            trusted: None,
            generator: self.generator,
        }
    }

    fn probe(&self, input: &Input, detail: Detail, is_too_slow: &AtomicBool) -> Result<Probe> {
        let trusted = self
            .trusted
            .filter(|_| !is_too_slow.load(Relaxed))
            .map(|trusted| trusted.hurried(TRUSTED_MS));
        let mut probe =
            Prober { trusted: trusted.as_ref(), ..self.prober() }.probe(input, detail)?;
        if let Probe::TrustedFails(Verdict::Tle | Verdict::Mle | Verdict::Ole, _) = probe {
            is_too_slow.store(true, Relaxed);
            probe = self.prober().probe(input, detail)?;
        }
        if let Probe::Judged(judgement) = &mut probe
            && judgement.verdict == Verdict::Unchecked
            && let Some(overflow) =
                judgement.attempt.overflow.take_if(|overflow| self.overflows.is_suspect(overflow))
        {
            judgement.reject(Verdict::Suspect, overflow);
        }
        Ok(probe)
    }

    /// Takes a judged test into the tally, and gives it back if it is, or brings about, a failure.
    fn count(
        &mut self,
        planned: &Planned,
        mut judgement: Box<Judgement>,
        tally: &mut Tally,
    ) -> Option<Box<Judgement>> {
        let Tally { hidden, slowest, .. } = tally;
        let usage = judgement.attempt.usage;
        let is_vouched_for = judgement.expected.is_some() || self.problem.files.checker.is_some();
        hidden.ran += 1;
        hidden.stored +=
            usize::from(self.passed.iter().any(|case| case.inputs == judgement.inputs));
        hidden.checked +=
            usize::from(is_vouched_for && matches!(judgement.verdict, Verdict::Ac | Verdict::Wa));
        if !is_failure(judgement.verdict) {
            let Judgement { inputs, expected, .. } = &*judgement;
            self.memo.note_test(planned.place, || Test {
                inputs: inputs.clone(),
                expected: expected.clone(),
            });
            self.overflows.learn(&judgement);
            hidden.overflow = hidden.overflow.take().or(judgement.attempt.overflow.clone());
            hidden.count_usage(usage);
            slowest.push(Slow { recipe: planned.recipe.clone(), inputs: inputs.clone(), usage });
            slowest.sort_by_key(|slow| Reverse(own_time(slow.usage)));
            slowest.truncate(SLOWEST_COUNTED);
            if let Some(why) =
                self.over_budget(slowest.iter().map(|slow| own_time(slow.usage)).sum())
            {
                judgement.reject(
                    Verdict::Tle,
                    format!("{why}; this one took {}", text::duration(own_time(usage))),
                );
            }
        }
        if is_failure(judgement.verdict) {
            return Some(judgement);
        }
        if is_vouched_for && judgement.verdict == Verdict::Unchecked {
            hidden.other_answer.get_or_insert(judgement);
        }
        None
    }

    fn over_budget(&self, total: Duration) -> Option<String> {
        // The sites that judge programs limit each case alone.
        let limit =
            self.solution.limits.time_ms.filter(|_| !self.problem.contract().kind.is_text())?;
        let budget = Duration::from_millis(limit) * BUDGET_IN_LIMITS;
        (total > budget).then(|| {
            let [total, budget] = [total, budget].map(text::duration);
            format!("each case fits the limit, but the slowest took {total} together, over the budget of {budget}")
        })
    }
}
