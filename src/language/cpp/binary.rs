//! A built C++ solution, which gives the site's verdict and a better explanation.
//!
//! Each build is made on demand. Light cases need only the unoptimised one with the sanitizers,
//! which compiles quickly. Only the plain `-O2` one can decide that a limit was broken, and a case
//! that has run in it goes under the sanitizers afterwards.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::compiler::{Compiler, Mode};
use super::uninitialised::{self, Junk};
use super::unit::{SOURCE_NAME, Unit};
use crate::base::error::Result;
use crate::language::{Built, Compiled, Detail, Executable, Profile, trace};
use crate::model::limits::Limits;
use crate::run::protocol::Trouble;
use crate::run::{Complaint, Fault, Job, Output, Pace, Reply, Run, Runner};

/// About how many times longer the unoptimised build takes.
const SLOWDOWN: u32 = 20;
/// For a run that has no time limit.
const USUAL_LIMIT_MS: u64 = 2000;
/// About what the optimised build with sanitizers takes to compile. It is made once the unoptimised
/// one would have spent as long on heavy cases.
const COMPILE_MS: u64 = 2000;
/// A case that takes less unoptimised always runs so. The optimiser drops the check on a sum that
/// is never used, so an input would stop failing once it had shrunk.
const LIGHT_MS: u64 = 100;
/// Once the optimised sanitizers have run out of time this often, no further case waits for them.
const MOST_TIMEOUTS: u64 = 3;
/// A case that is quicker than this is run with both kinds of junk.
const WORTH_REPEATING: Duration = Duration::from_millis(100);
/// A solution that uses chance gives two answers too, but not in step with the junk so many times.
const CONFIRMATIONS: usize = 12;

const NO_SANITIZERS: &str = "reads out of bounds, overflow and uninitialised variables are not \
    checked: the compiler's sanitizers are not installed";
const TOO_HEAVY: &str = "an input was not checked for reads out of bounds or overflow: under the \
    sanitizers it needs too much time, memory or stack";
const DEPENDS_ON_JUNK: &str = "its answer depends on memory that was never initialised; give a \
    first value to each local variable, array and member, and to what `new` or `malloc` returns";

pub struct Binary {
    compiler: Compiler,
    unit: Unit,
    /// The builds are indexed by mode, and then by junk.
    variants: [[OnceLock<Result<Compiled<Variant>>>; 2]; 3],
    /// This is false where only the site's timing is wanted.
    wants_checks: bool,
    may_meet_junk: bool,
    /// The unoptimised build has broken a limit, so later cases do not wait for it.
    is_heavy: AtomicBool,
    /// The unoptimised build has spent this long on cases that the plain one ran first.
    unoptimised_ms: AtomicU64,
    timeouts: AtomicU64,
    /// The sanitizers have failed a case that the plain build ran first.
    has_failed_checks: AtomicBool,
}

struct Variant {
    runner: Runner,
    needs_older_standard: bool,
}

impl Binary {
    pub fn build(compiler: Compiler, unit: Unit, profile: Profile) -> Result<Built> {
        let binary = Self {
            may_meet_junk: uninitialised::may_meet_junk(&unit.text),
            compiler,
            unit,
            variants: Default::default(),
            wants_checks: profile != Profile::Site,
            is_heavy: AtomicBool::new(false),
            unoptimised_ms: AtomicU64::new(0),
            timeouts: AtomicU64::new(0),
            has_failed_checks: AtomicBool::new(false),
        };
        let is_checked_first = binary.can_check() && !binary.unit.is_program();
        let first = if is_checked_first { Mode::Checked } else { Mode::Plain };
        if let Err(errors) = binary.variant(first, Junk::Negative)? {
            return Ok(Err(errors.clone()));
        }
        Ok(Ok(Box::new(binary)))
    }

    fn can_check(&self) -> bool {
        self.wants_checks && self.compiler.toolchain.has_sanitizers
    }

    fn variant(&self, mode: Mode, junk: Junk) -> Result<&Compiled<Variant>> {
        let built = self.variants[mode as usize][junk as usize].get_or_init(|| {
            Ok(self.compiler.build(&self.unit, mode)?.map(|mut linked| {
                let variables =
                    junk.variables().map(|(name, value)| (name.into(), value.map(Into::into)));
                linked.launch.variables.extend(variables);
                let runner = Runner::new(linked.launch, &self.unit.file.label);
                Variant { runner, needs_older_standard: linked.needs_older_standard }
            }))
        });
        built.as_ref().map_err(Clone::clone)
    }

    fn built(&self, mode: Mode, junk: Junk) -> Result<&Variant> {
        let variant = self.variant(mode, junk)?.as_ref();
        variant.map_err(|errors| errors.clone().into_error(&self.unit.file.label))
    }

    fn run_as(&self, mode: Mode, junk: Junk, job: Job) -> Result<Run> {
        let (variant, label) = (self.built(mode, junk)?, &self.unit.file.label);
        let mut run = variant.runner.run(job)?;
        run.usage.pace = if mode == Mode::Plain { Pace::Site } else { Pace::Unoptimised };
        if variant.needs_older_standard {
            note(&mut run, "it compiles only as C++11, as on Lanqiao, and not as a newer standard");
        }
        if self.wants_checks && !self.can_check() {
            note(&mut run, NO_SANITIZERS);
        }
        trace::complete(&mut run, SOURCE_NAME, label, &self.unit.text);
        Ok(run)
    }

    fn run_plain(&self, job: Job) -> Result<Run> {
        self.run_as(Mode::Plain, Junk::Negative, job)
    }

    fn run_checked(&self, mode: Mode, time_ms: u64, job: Job) -> Result<Run> {
        let job = Job { limits: with_room(mode, time_ms, job), ..job };
        let mut run = self.run_as(mode, Junk::Negative, job)?;
        // In a process that stays, running a case again would change what the next one finds.
        let can_repeat = job.session.is_none() && run.usage.cpu < WORTH_REPEATING;
        let is_suspect = self.may_meet_junk && can_repeat && run.fault().is_none();
        if is_suspect && self.follows_junk(mode, job, &run)? {
            run.complaints.push(Complaint::new(Trouble::BadAnswer, DEPENDS_ON_JUNK));
        }
        Ok(run)
    }

    /// Whether other junk, and nothing else, changes the answer of the first run.
    fn follows_junk(&self, mode: Mode, job: Job, first: &Run) -> Result<bool> {
        for junk in [Junk::Positive, Junk::Negative].repeat(CONFIRMATIONS) {
            let again = self.run_as(mode, junk, job)?;
            // A run that nearly fits may break a limit by chance.
            if again.broke_a_limit() || have_same_answer(first, &again) != (junk == Junk::Negative)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The run under the sanitizers of a case that the plain build has run, if there is one.
    fn check_after(&self, plain: &mut Run, job: Job, detail: Detail) -> Result<Option<Run>> {
        let (limit_ms, expected_ms) =
            (limit_ms(job), (plain.usage.cpu * SLOWDOWN).as_millis() as u64);
        // A trusted solution is often slow, and is asked only for verdicts. So is a failed one while
        // its input shrinks, and that must fail again.
        let is_worth_it = expected_ms < limit_ms
            || detail != Detail::Verdict
            || self.has_failed_checks.load(Relaxed);
        if plain.broke_a_limit() || !is_worth_it {
            return Ok(None);
        }
        let checked = self.check_in_cheaper_build(job, expected_ms)?;
        match checked.as_ref().map(Run::fault) {
            Some(Some(_)) => self.has_failed_checks.store(true, Relaxed),
            Some(None) => {}
            None => note(plain, TOO_HEAVY),
        }
        Ok(checked)
    }

    /// `expected_ms` is for the unoptimised build. None if neither build can finish the case.
    fn check_in_cheaper_build(&self, job: Job, expected_ms: u64) -> Result<Option<Run>> {
        if expected_ms < LIGHT_MS || self.unoptimised_ms.load(Relaxed) + expected_ms < COMPILE_MS {
            let run = self.run_checked(Mode::Checked, COMPILE_MS, job)?;
            self.unoptimised_ms.fetch_add(run.usage.cpu.as_millis() as u64, Relaxed);
            if !run.broke_a_limit() {
                return Ok(Some(run));
            }
        }
        if self.timeouts.load(Relaxed) >= MOST_TIMEOUTS {
            return Ok(None);
        }
        // Sanitizers slow a loop down most where the plain build has vectorised it.
        let run =
            self.run_checked(Mode::CheckedOptimised, 2 * expected_ms + USUAL_LIMIT_MS, job)?;
        self.timeouts
            .fetch_add(u64::from(matches!(run.fault(), Some(Fault::Time { .. }))), Relaxed);
        Ok(Some(run).filter(|run| !run.broke_a_limit()))
    }

    /// As on LeetCode, the answer and any objection are those of the build with sanitizers.
    fn run_function(&self, job: Job, detail: Detail) -> Result<Run> {
        if !self.is_heavy.load(Relaxed) {
            let share = if detail == Detail::Timed { SLOWDOWN.into() } else { 2 };
            let checked = self.run_checked(Mode::Checked, limit_ms(job).div_ceil(share), job)?;
            if !checked.broke_a_limit() && checked.usage.memory_kb <= job.limits.memory_mb * 1024 {
                return Ok(checked);
            }
            self.is_heavy.store(true, Relaxed);
        }
        let mut plain = self.run_plain(job)?;
        let checked = self.check_after(&mut plain, job, detail)?;
        match checked.filter(|checked| checked.fault().is_some() || plain.fault().is_none()) {
            Some(mut checked) => {
                (checked.usage, checked.limits) = (plain.usage, plain.limits);
                Ok(checked)
            }
            None => Ok(plain),
        }
    }

    /// As on Lanqiao, the plain build decides, and an objection is only a note.
    fn run_program(&self, job: Job, detail: Detail) -> Result<Run> {
        let mut plain = self.run_plain(job)?;
        if detail == Detail::Verdict {
            return Ok(plain);
        }
        let Some(checked) = self.check_after(&mut plain, job, detail)? else { return Ok(plain) };
        let objection =
            checked.complaint(Trouble::Undefined).or(checked.complaint(Trouble::BadAnswer));
        if let Some(Complaint { message, .. }) = objection {
            let warning = "undefined behaviour, which the site may or may not punish";
            note(&mut plain, &format!("{warning}: {message}"));
        } else if let (Some(located), Some(_)) =
            (checked.complaint(Trouble::Exception), plain.fault())
        {
            plain.complaints.insert(0, located.clone());
        }
        Ok(plain)
    }
}

/// Limits with room for the sanitizers' own memory, which also makes room for their larger frames.
fn with_room(mode: Mode, time_ms: u64, job: Job) -> Limits {
    let room = if mode == Mode::Checked { 2 } else { 4 };
    Limits { time_ms: Some(time_ms), memory_mb: room * (job.limits.memory_mb + 128) }
}

fn limit_ms(job: Job) -> u64 {
    job.limits.time_ms.unwrap_or(USUAL_LIMIT_MS)
}

fn note(run: &mut Run, words: &str) {
    run.complaints.push(Complaint::new(Trouble::Note, words));
}

fn have_same_answer(first: &Run, again: &Run) -> bool {
    again.fault().is_none()
        && match (&first.output, &again.output) {
            (Some(Output::Results(a)), Some(Output::Results(b))) => a == b,
            (Some(Output::File(a)), Some(Output::File(b))) => a == b,
            _ => first.printed.stdout == again.printed.stdout,
        }
}

impl Executable for Binary {
    fn run(&self, job: Job, detail: Detail) -> Result<Run> {
        match (self.can_check() && detail != Detail::Measured, self.unit.is_program()) {
            (false, _) => self.run_plain(job),
            (true, false) => self.run_function(job, detail),
            (true, true) => self.run_program(job, detail),
        }
    }

    fn run_batch(&self, job: Job) -> Result<Run> {
        if !self.can_check() {
            return self.run_plain(job);
        }
        let roomy = Job { limits: with_room(Mode::Checked, limit_ms(job), job), ..job };
        let mut run = self.run_as(Mode::Checked, Junk::Negative, roomy)?;
        if self.may_meet_junk {
            let again = self.run_as(Mode::Checked, Junk::Positive, roomy)?;
            for (reply, other) in run.replies.iter_mut().zip(&again.replies) {
                if reply.results() != other.results() {
                    *reply = Reply::Failed { calls: 0 };
                }
            }
        }
        Ok(run)
    }

    fn run_with(&self, arguments: &[String], job: Job) -> Result<Run> {
        self.built(Mode::Plain, Junk::Negative)?.runner.run_with(arguments, job)
    }
}
