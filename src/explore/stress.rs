//! Finds an input on which a solution and a trusted one differ, and shrinks it.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::probe::{Probe, Prober, is_failure};
use super::shrink::Stopped;
use crate::base::error::{Error, Result};
use crate::base::{cache, parallel};
use crate::generate::{Generator, Sample};
use crate::judge::{Judgement, Problem, Solution};
use crate::language::Detail;
use crate::model::case::Input;
use crate::model::choices::FULL_SIZE;
use crate::model::verdict::Verdict;

/// Inputs grow from the smallest to the largest over this many runs, then start small again.
const CYCLE: u64 = 1000;
const SHRINKING: Duration = Duration::from_secs(60);

pub struct Stress<'a> {
    pub problem: &'a Problem,
    pub suspect: &'a Solution,
    pub trusted: &'a Solution,
    pub generator: &'a Generator<'a>,
    pub on_step: &'a (dyn Fn(Step) + Sync),
}

/// What a stress test is doing.
pub enum Step<'a> {
    /// Counted from 1.
    Run(u64),
    /// With the simplest failing input so far.
    Shrinking(&'a Input),
}

#[derive(Default)]
pub struct Search {
    /// The first input that the suspect fails, and its run.
    pub failure: Option<(u64, Sample)>,
    /// The first input that the trusted solution fails, and how.
    pub trusted_failure: Option<(Input, Verdict, String)>,
    pub trusted_failures: usize,
    /// How many different inputs the two agreed on.
    pub agreed: usize,
    /// How many they answered differently, where the problem has many answers and no checker.
    pub unchecked: usize,
}

/// The simplest input found that the suspect fails.
pub struct Counterexample {
    pub judgement: Box<Judgement>,
    /// The run that found it, before shrinking.
    pub run: u64,
    /// What cut the shrinking short, if anything did.
    pub stopped: Option<Stopped>,
}

/// The judge's own failure in a search, and the input that brought it about, if one did.
pub struct SearchError {
    pub error: Error,
    pub input: Option<Input>,
}

/// What came of one run. Inputs that agree are not kept.
enum Finding {
    Skipped,
    Agrees,
    AnswersOtherwise,
    SuspectFails(Sample),
    TrustedFails(Input, Verdict, String),
    Error(SearchError),
}

impl Finding {
    /// Once the trusted solution is too slow, larger inputs would only waste time.
    fn ends_the_search(&self) -> bool {
        matches!(
            self,
            Self::SuspectFails(_) | Self::TrustedFails(_, Verdict::Tle, _) | Self::Error(_)
        )
    }
}

/// The earliest run that made each input.
#[derive(Default)]
struct FirstRuns(Mutex<HashMap<String, u64>>);

impl FirstRuns {
    /// Notes the run's input, and says whether an earlier run is known to have made it.
    fn is_repeat(&self, input: &Input, run: u64) -> bool {
        let key = cache::digest(input.to_string());
        let mut runs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let first = runs.entry(key).or_insert(run);
        *first = run.min(*first);
        *first < run
    }

    fn all(&self) -> HashSet<u64> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).values().copied().collect()
    }
}

impl Stress<'_> {
    fn prober(&self) -> Prober<'_> {
        let Self { problem, suspect, trusted, generator, .. } = *self;
        Prober { problem, suspect, trusted: Some(trusted), generator }
    }

    pub fn search(&self, seed: u64, runs: u64) -> Result<Search, SearchError> {
        let mut search = self.search_quickly(seed, runs)?;
        if let (None, Some((input, _, why))) = (&search.failure, &mut search.trusted_failure)
            && let Ok(Probe::TrustedFails(_, explained)) =
                self.prober().probe(input, Detail::Explained)
        {
            *why = explained;
        }
        Ok(search)
    }

    /// Runs go in parallel, but the result is that of taking them in order.
    fn search_quickly(&self, seed: u64, runs: u64) -> Result<Search, SearchError> {
        let mut search = Search::default();
        let first_runs = FirstRuns::default();
        let last_needed = AtomicU64::new(u64::MAX);
        for start in (0..runs).step_by(CYCLE as usize) {
            let batch: Vec<u64> = (start..runs.min(start.saturating_add(CYCLE))).collect();
            let findings = parallel::map(&batch, |&run| {
                if run > last_needed.load(Relaxed) {
                    return Finding::Skipped;
                }
                let finding = self.try_run(seed, run, runs, &first_runs);
                if finding.ends_the_search() {
                    last_needed.fetch_min(run, Relaxed);
                }
                finding
            });
            // A repeat may have overtaken the run that it repeats.
            let firsts = first_runs.all();
            for (run, finding) in batch.into_iter().zip(findings) {
                let is_last = finding.ends_the_search();
                match finding {
                    Finding::Error(error) => return Err(error),
                    Finding::Skipped => {}
                    _ if !firsts.contains(&run) && !is_last => {}
                    Finding::Agrees => search.agreed += 1,
                    Finding::AnswersOtherwise => search.unchecked += 1,
                    Finding::SuspectFails(sample) => search.failure = Some((run + 1, sample)),
                    Finding::TrustedFails(input, verdict, why) => {
                        search.trusted_failures += 1;
                        search.trusted_failure.get_or_insert((input, verdict, why));
                    }
                }
                if is_last {
                    return Ok(search);
                }
            }
        }
        Ok(search)
    }

    fn try_run(&self, seed: u64, run: u64, runs: u64, first_runs: &FirstRuns) -> Finding {
        let sample = match self.sample(seed, run, runs) {
            Ok(Some(sample)) if !first_runs.is_repeat(&sample.input, run) => sample,
            Ok(_) => return Finding::Skipped,
            Err(error) => return Finding::Error(SearchError { error, input: None }),
        };
        (self.on_step)(Step::Run(run + 1));
        match self.prober().probe(&sample.input, Detail::Verdict) {
            Ok(Probe::Judged(judgement)) => match judgement.verdict {
                Verdict::Ac => Finding::Agrees,
                Verdict::Unchecked => Finding::AnswersOtherwise,
                _ => Finding::SuspectFails(sample),
            },
            Ok(Probe::Forbidden) => Finding::Skipped,
            Ok(Probe::TrustedFails(verdict, why)) => {
                Finding::TrustedFails(sample.input, verdict, why)
            }
            Err(error) => Finding::Error(SearchError { error, input: Some(sample.input) }),
        }
    }

    /// The first run is the simplest input there is.
    fn sample(&self, seed: u64, run: u64, runs: u64) -> Result<Option<Sample>> {
        if run == 0 {
            return self.generator.replay(Vec::new());
        }
        let size = 1 + run % CYCLE * u64::from(FULL_SIZE) / runs.min(CYCLE);
        let seed = seed.wrapping_mul(0x2545_f491_4f6c_dd1d).wrapping_add(run);
        self.generator.fresh(seed, size as u32)
    }

    /// Shrinks a failure until done, or until Ctrl-C. An input that then passes is given back.
    pub fn shrink(&self, run: u64, start: Sample) -> Result<Result<Counterexample, Input>> {
        let fails = |sample: &Sample| {
            let probe = self.prober().probe(&sample.input, Detail::Verdict);
            let fails =
                matches!(probe, Ok(Probe::Judged(judgement)) if is_failure(judgement.verdict));
            if fails {
                (self.on_step)(Step::Shrinking(&sample.input));
            }
            fails
        };
        (self.on_step)(Step::Shrinking(&start.input));
        let (smallest, stopped) = self.prober().shrink(start, SHRINKING, &fails);
        Ok(match self.prober().probe(&smallest.input, Detail::Explained)? {
            Probe::Judged(judgement) if is_failure(judgement.verdict) => {
                Ok(Counterexample { judgement, run, stopped })
            }
            _ => Err(smallest.input),
        })
    }
}
