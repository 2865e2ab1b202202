//! A built C++ solution, which gives the site's verdict and a better explanation.
//!
//! There are two builds, each made on demand. The checked one is unoptimised, so that it compiles
//! quickly, and has the sanitizers. Only the plain `-O2` one can decide that a limit was broken.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::compiler::{Compiler, SOURCE_NAME, Unit};
use crate::base::error::Result;
use crate::language::{Compiled, Detail, Executable, Profile, trace};
use crate::model::limits::Limits;
use crate::run::protocol::Trouble;
use crate::run::{Channel, Complaint, Job, Pace, Run, Runner};

/// About how many times longer the checked build takes.
const SLOWDOWN: u32 = 20;
/// For a run that has no time limit.
const USUAL_LIMIT_MS: u64 = 2000;

pub struct Binary {
    compiler: Compiler,
    unit: Unit,
    /// The checked one, and then the site's.
    variants: [OnceLock<Result<Compiled<Variant>>>; 2],
    profile: Profile,
    /// Set once the checked build has run out of time, so that not every case waits for that.
    is_heavy: AtomicBool,
}

struct Variant {
    runner: Runner,
    needs_older_standard: bool,
}

impl Binary {
    pub fn build(
        compiler: Compiler,
        unit: Unit,
        profile: Profile,
    ) -> Result<Compiled<Box<dyn Executable>>> {
        let is_heavy = AtomicBool::new(false);
        // The sanitizers decide verdicts, and their build is the quick one too.
        let profile = if profile == Profile::Site { profile } else { Profile::Checked };
        let binary = Self { compiler, unit, variants: Default::default(), profile, is_heavy };
        let is_checked_first = binary.can_check() && !binary.is_program();
        if let Err(errors) =
            binary.variant(if is_checked_first { Profile::Checked } else { Profile::Site })?
        {
            return Ok(Err(errors.clone()));
        }
        Ok(Ok(Box::new(binary)))
    }

    fn can_check(&self) -> bool {
        self.profile == Profile::Checked && self.compiler.toolchain.has_sanitizers
    }

    fn is_program(&self) -> bool {
        self.unit.channel == Channel::Stdout
    }

    fn variant(&self, profile: Profile) -> Result<&Compiled<Variant>> {
        let built = self.variants[usize::from(profile == Profile::Site)].get_or_init(|| {
            Ok(self.compiler.build(&self.unit, profile)?.map(|linked| Variant {
                runner: Runner::new(linked.launch, &self.unit.file.label),
                needs_older_standard: linked.needs_older_standard,
            }))
        });
        built.as_ref().map_err(Clone::clone)
    }

    fn built(&self, profile: Profile) -> Result<&Variant> {
        let variant = self.variant(profile)?.as_ref();
        variant.map_err(|errors| errors.clone().into_error(&self.unit.file.label))
    }

    fn run_as(&self, profile: Profile, job: Job) -> Result<Run> {
        let (variant, label) = (self.built(profile)?, &self.unit.file.label);
        let mut run = variant.runner.run(job)?;
        run.usage.pace = if profile == Profile::Site { Pace::Site } else { Pace::Unoptimised };
        let has_no_sanitizers = self.profile == Profile::Checked && !self.can_check();
        let notes = [
            (
                variant.needs_older_standard,
                "it compiles only as C++11, as on Lanqiao, and not as a newer standard",
            ),
            (
                has_no_sanitizers,
                "reads out of bounds and overflow are not checked: the compiler's sanitizers are not installed",
            ),
        ];
        let notes = notes.into_iter().filter(|(applies, _)| *applies);
        run.complaints.extend(notes.map(|(_, note)| Complaint::new(Trouble::Note, note)));
        trace::complete(&mut run, SOURCE_NAME, label, &self.unit.text);
        Ok(run)
    }

    /// With room for the sanitizers' own memory.
    fn run_checked(&self, job: Job) -> Result<Run> {
        let limits = Limits { memory_mb: 2 * job.limits.memory_mb + 256, ..job.limits };
        self.run_as(Profile::Checked, Job { limits, ..job })
    }

    /// The checked run, where the plain one suggests that it will end within the limit.
    fn check_after(&self, plain: &Run, job: Job) -> Result<Option<Run>> {
        let limit = Duration::from_millis(job.limits.time_ms.unwrap_or(USUAL_LIMIT_MS));
        let is_light = plain.usage.cpu * SLOWDOWN < limit;
        let checked =
            (is_light && !plain.broke_a_limit()).then(|| self.run_checked(job)).transpose()?;
        Ok(checked.filter(|checked| !checked.broke_a_limit()))
    }

    /// As on LeetCode, a sanitizer's objection is the verdict.
    fn run_function(&self, job: Job, detail: Detail) -> Result<Run> {
        if self.is_heavy.load(Relaxed) {
            let plain = self.run_as(Profile::Site, job)?;
            let crash = self.check_after(&plain, job)?.filter(|checked| checked.fault().is_some());
            return Ok(crash.unwrap_or(plain));
        }
        let share = if detail == Detail::Timed { SLOWDOWN.into() } else { 2 };
        let patience = Some(job.limits.time_ms.unwrap_or(USUAL_LIMIT_MS).div_ceil(share));
        let checked =
            self.run_checked(Job { limits: Limits { time_ms: patience, ..job.limits }, ..job })?;
        let is_within_memory = checked.usage.memory_kb <= job.limits.memory_mb * 1024;
        if !checked.broke_a_limit() && is_within_memory {
            return Ok(checked);
        }
        self.is_heavy.store(true, Relaxed);
        self.run_function(job, detail)
    }

    /// As on Lanqiao, the plain build decides, and an objection is only a note.
    fn run_program(&self, job: Job, detail: Detail) -> Result<Run> {
        let mut plain = self.run_as(Profile::Site, job)?;
        if detail == Detail::Verdict {
            return Ok(plain);
        }
        let Some(checked) = self.check_after(&plain, job)? else { return Ok(plain) };
        if let Some(Complaint { message, .. }) = checked.complaint(Trouble::Undefined) {
            let note =
                format!("undefined behaviour, which the site may or may not punish: {message}");
            plain.complaints.push(Complaint::new(Trouble::Note, note));
        } else if let (Some(located), Some(_)) =
            (checked.complaint(Trouble::Exception), plain.fault())
        {
            plain.complaints.insert(0, located.clone());
        }
        Ok(plain)
    }
}

impl Executable for Binary {
    fn run(&self, job: Job, detail: Detail) -> Result<Run> {
        match (self.can_check() && detail != Detail::Measured, self.is_program()) {
            (false, _) => self.run_as(Profile::Site, job),
            (true, false) => self.run_function(job, detail),
            (true, true) => self.run_program(job, detail),
        }
    }

    fn run_with(&self, arguments: &[String], job: Job) -> Result<Run> {
        self.built(Profile::Site)?.runner.run_with(arguments, job)
    }
}
