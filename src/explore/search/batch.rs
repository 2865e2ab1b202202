//! One batch from its recipes to what each of its tests shows. Several batches may run at once.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::memo::{Entries, Entry};
use super::plan::{Batch, Scale};
use super::probe::{Planned, Probe};
use super::screen::Screened;
use super::{Pass, own_time};
use crate::base::cache;
use crate::base::error::Result;
use crate::explore::findings::{Passed, Test};
use crate::model::case::Input;
use crate::model::value::Value;

/// Inputs that should be small end at this many bytes for a batch.
const SMALL_BYTES: usize = 1 << 20;
/// Of a batch that shares a process, only so many tests run again in one of their own.
const MOST_ALONE: usize = 64;

/// What a test is known by.
#[derive(Clone, Copy)]
pub struct Label {
    /// The position of its recipe in its batch.
    pub at: usize,
    pub digest: u64,
    pub bytes: usize,
}

impl Label {
    pub fn of(at: usize, input: &Input) -> Self {
        let values = input.values();
        Self {
            at,
            digest: cache::fingerprint(&values),
            bytes: values.iter().map(Value::bytes).sum(),
        }
    }
}

#[derive(Default)]
pub struct Played {
    pub tests: Vec<(Label, Probe)>,
    /// This is what to remember of the batch, unless all of it is known already.
    pub entries: Option<Entries>,
    /// How many recipes it had, and the size of all that they made.
    pub recipes: usize,
    pub bytes: usize,
    /// Some tests did not fit into its time.
    pub is_cut: bool,
    /// The last of these failed after the others in one process, and passed alone.
    pub collision: Vec<Passed>,
}

impl Played {
    pub fn ends_the_search(&self) -> bool {
        self.tests.last().is_some_and(|(_, probe)| probe.ends_the_search())
    }

    pub fn own_time(&self) -> Duration {
        self.tests.iter().filter_map(|(_, probe)| probe.usage()).map(own_time).sum()
    }
}

impl Pass<'_> {
    pub(super) fn play_batch(
        &self,
        batch: &Batch,
        scale: Scale,
        kept: Option<&Entries>,
    ) -> Result<Played> {
        let (mut played, mut planned) = self.plan_batch(batch, scale, kept)?;
        let is_shared =
            matches!(scale, Scale::Small | Scale::Mixed) && !self.search.solution.is_program;
        if scale == Scale::Small {
            // The larger inputs are the likelier to be left out, or to hide the cause of a failure.
            planned.sort_by_key(|(label, _)| label.bytes);
        }
        let screened = match is_shared {
            true => self.screen(&mut planned)?,
            false => planned.iter().map(|_| Screened::Unseen).collect(),
        };
        let (started, mut alone, mut has_dropped) = (Instant::now(), 0, false);
        for ((label, planned), screened) in planned.into_iter().zip(screened) {
            let has_no_time =
                || is_shared && alone == MOST_ALONE || started.elapsed() > 3 * self.batch_time();
            let was_doubtful = matches!(screened, Screened::Doubtful);
            let probe = match (screened, planned) {
                (Screened::Settled(probe), _) => probe,
                (Screened::Passed(usage), Planned::Answered(test)) => Probe::Passed(test, usage),
                (Screened::TrustedFailed, _) if has_dropped => Probe::TrustedFailsAgain,
                (screened, _)
                    if scale == Scale::Small
                        && (is_shared && matches!(screened, Screened::Unseen) || has_no_time()) =>
                {
                    played.is_cut = true;
                    continue;
                }
                (_, planned) => {
                    alone += 1;
                    self.probe_alone(&planned)?
                }
            };
            has_dropped |= matches!(probe, Probe::TrustedFails(_));
            if was_doubtful && played.collision.is_empty() && self.search.solution.may_keep_state {
                played.collision = self.collision(&played.tests, &probe);
            }
            played.tests.push((label, probe));
            if played.ends_the_search() {
                break;
            }
        }
        played.is_cut |=
            self.search.trusted.is_some() && played.tests.iter().any(|(_, it)| it.is_unanswered());
        self.remember(&mut played, kept);
        Ok(played)
    }

    /// The time that each solution has for one batch.
    pub(super) fn batch_time(&self) -> Duration {
        Duration::from_millis(if self.is_hurried { 200 } else { 1000 })
    }

    /// The tests whose inputs are new.
    fn plan_batch(
        &self,
        batch: &Batch,
        scale: Scale,
        kept: Option<&Entries>,
    ) -> Result<(Played, Vec<(Label, Planned)>)> {
        let is_known =
            |entry: &Entry| entry.test.is_some() || self.tally.seen.contains(&entry.digest);
        let mut all: Vec<_> = (0..)
            .zip(kept.into_iter().flatten())
            .map(|(at, entry)| {
                let Entry { digest, bytes, test } = entry.clone()?;
                Some((Label { at, digest, bytes }, test.map(Planned::Answered)))
            })
            .collect();
        // An input that an earlier recipe of the batch has made needs no test of its own.
        let mut own = HashSet::new();
        let mut is_missing = |it: &Option<Entry>| {
            it.as_ref().is_some_and(|it| own.insert(it.digest) && !is_known(it))
        };
        let missing = kept.map(|kept| kept.iter().positions(&mut is_missing).collect_vec());
        if missing.as_ref().is_none_or(|missing| !missing.is_empty()) {
            let recipes = batch.recipes(self.search.generator)?;
            all.resize_with(recipes.len(), || None);
            let (missing, mut bytes, mut made) =
                (missing.unwrap_or_else(|| (0..recipes.len()).collect()), 0, 0);
            // A few inputs show how many more will fit.
            while made < missing.len() && (scale != Scale::Small || bytes < SMALL_BYTES) {
                let room = if made == 0 {
                    4
                } else {
                    1 + (SMALL_BYTES.saturating_sub(bytes) / (1 + bytes / made))
                };
                let next = &missing[made..missing.len().min(if scale == Scale::Small {
                    made + room
                } else {
                    usize::MAX
                })];
                let inputs = self
                    .search
                    .generator
                    .inputs(&next.iter().map(|&at| &recipes[at]).collect_vec())?;
                for (&at, input) in next.iter().zip(inputs) {
                    all[at] =
                        input.map(|input| (Label::of(at, &input), Some(Planned::Made(input))));
                    bytes += all[at].as_ref().map_or(0, |(label, _)| label.bytes);
                }
                made += next.len();
            }
        }
        let entry = |(label, _): &(Label, _)| Entry {
            digest: label.digest,
            bytes: label.bytes,
            test: None,
        };
        let played = Played {
            entries: (kept.is_none() && self.key.is_known())
                .then(|| all.iter().map(|it| it.as_ref().map(entry)).collect()),
            recipes: all.len(),
            bytes: all.iter().flatten().map(|(label, _)| label.bytes).sum(),
            ..Played::default()
        };
        own.clear();
        let is_new =
            |label: &Label| !self.tally.seen.contains(&label.digest) && own.insert(label.digest);
        let (tests, mut is_new) =
            (all.into_iter().flatten().filter_map(|(label, it)| Some((label, it?))), is_new);
        Ok((played, tests.filter(|(label, _)| is_new(label)).collect()))
    }

    /// Adds each test that has passed for the first time to the batch's entries.
    fn remember(&self, played: &mut Played, kept: Option<&Entries>) {
        let is_kept = |at: usize| {
            kept.is_some_and(|kept| kept[at].as_ref().is_some_and(|it| it.test.is_some()))
        };
        for (Label { at, digest, bytes }, probe) in &played.tests {
            if self.key.is_known()
                && !is_kept(*at)
                && let Some(test) = self.passed_test(probe)
            {
                let entries =
                    played.entries.get_or_insert_with(|| kept.cloned().unwrap_or_default());
                entries[*at] = Some(Entry { digest: *digest, bytes: *bytes, test: Some(test) });
            }
        }
    }

    fn passed_test(&self, probe: &Probe) -> Option<Test> {
        match probe {
            Probe::Passed(test, _) => Some(test.clone()),
            Probe::Judged(judgement) if !judgement.verdict.is_failure() => {
                Some(Test::of(judgement, self.search.problem.files.checker.is_some()))
            }
            _ => None,
        }
    }

    /// The batch up to a test that failed in it, if that has now passed alone.
    fn collision(&self, earlier: &[(Label, Probe)], probe: &Probe) -> Vec<Passed> {
        let passed = |probe| Passed::of(self.passed_test(probe)?, Duration::ZERO);
        let has_overflowed = matches!(probe, Probe::Judged(it) if it.attempt.overflow.is_some());
        let Some(case) = passed(probe).filter(|_| !has_overflowed) else { return Vec::new() };
        earlier.iter().filter_map(|(_, probe)| passed(probe)).chain([case]).collect()
    }
}
