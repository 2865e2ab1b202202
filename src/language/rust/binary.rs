//! A built Rust solution, which gives the site's verdict and a better explanation.
//!
//! Cases first run with overflow checks. The site has none, so when one fires, or time runs out,
//! the case runs again in a build without them, and that run decides. A panic inside `std` runs
//! once more, with line tables, to find the user's line. The further builds are made on demand.

use std::os::unix::process::ExitStatusExt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use super::compiler::{Compiler, Symbols, Unit};
use super::runtime::server::SOURCE_NAME;
use crate::base::error::Result;
use crate::language::{Compiled, Detail, Executable, Profile};
use crate::model::limits::Limits;
use crate::run::protocol::Trouble;
use crate::run::{Complaint, Fault, Job, Run, Runner, os};

pub struct Binary {
    compiler: Arc<Compiler>,
    unit: Unit,
    /// By profile, then by symbols.
    variants: [[OnceLock<Result<Compiled<Variant>>>; 2]; 2],
    /// Cleared after a TLE, so that a slow solution does not run every case twice.
    checks_overflow: AtomicBool,
}

struct Variant {
    runner: Runner,
    needs_older_edition: bool,
}

impl Binary {
    pub fn build(
        compiler: Arc<Compiler>,
        unit: Unit,
        profile: Profile,
    ) -> Result<Compiled<Box<dyn Executable>>> {
        let binary = Self {
            compiler,
            unit,
            variants: Default::default(),
            checks_overflow: AtomicBool::new(profile == Profile::Checked),
        };
        if let Err(errors) = binary.variant(profile, Symbols::Stripped)? {
            return Ok(Err(errors.clone()));
        }
        Ok(Ok(Box::new(binary)))
    }

    fn label(&self) -> &str {
        &self.unit.file.label
    }

    fn variant(&self, profile: Profile, symbols: Symbols) -> Result<&Compiled<Variant>> {
        let built = self.variants[profile as usize][symbols as usize].get_or_init(|| {
            Ok(self.compiler.build(&self.unit, profile, symbols)?.map(|linked| Variant {
                runner: Runner::new(linked.launch, self.label()),
                needs_older_edition: linked.needs_older_edition,
            }))
        });
        built.as_ref().map_err(Clone::clone)
    }

    fn built(&self, profile: Profile, symbols: Symbols) -> Result<&Variant> {
        let variant = self.variant(profile, symbols)?.as_ref();
        variant.map_err(|errors| errors.clone().into_error(self.label()))
    }

    fn run_as(&self, profile: Profile, symbols: Symbols, job: Job) -> Result<Run> {
        let variant = self.built(profile, symbols)?;
        let mut run = variant.runner.run(job)?;
        if variant.needs_older_edition {
            let note =
                "it compiles only as edition 2021, as on most contest sites, and not as 2024";
            run.complaints.push(Complaint::new(Trouble::Note, note));
        }
        read_abort_message(&mut run);
        // Panics and `dbg!` give the name that the file was compiled under.
        for place in run.complaints.iter_mut().flat_map(|complaint| &mut complaint.place) {
            *place = place.trim_start_matches("./").replace(SOURCE_NAME, self.label());
        }
        if let Ok(text) = std::str::from_utf8(&run.printed.stderr) {
            run.printed.stderr = text.replace(SOURCE_NAME, self.label()).into_bytes();
        }
        Ok(run)
    }

    /// A run in which any panic has a place in the user's file.
    fn run_located(&self, profile: Profile, job: Job, detail: Detail) -> Result<Run> {
        let place_of = |run: &Run| match run.fault() {
            Some(fault) => fault.place().map(str::to_owned),
            None => run.complaint(Trouble::Thread)?.place.clone(),
        };
        let is_theirs = |place: &String| place.starts_with(self.label());
        let mut run = self.run_as(profile, Symbols::Stripped, job)?;
        if place_of(&run).is_none_or(|place| is_theirs(&place)) {
            return Ok(run);
        }
        let mut traced = None;
        if detail == Detail::Explained {
            // Reading the line tables takes time and memory of its own.
            let roomy = Limits {
                time_ms: job.limits.time_ms.map(|ms| ms + 2000),
                memory_mb: job.limits.memory_mb + 256,
            };
            traced = place_of(&self.run_as(
                profile,
                Symbols::LineTables,
                Job { limits: roomy, ..job },
            )?);
        }
        let place = traced.filter(is_theirs).unwrap_or_else(|| self.label().to_owned());
        for complaint in run.complaints.iter_mut().filter(|complaint| complaint.place.is_some()) {
            complaint.place = Some(place.clone());
        }
        Ok(run)
    }
}

impl Executable for Binary {
    fn run_with(&self, arguments: &[String], job: Job) -> Result<Run> {
        self.built(Profile::Site, Symbols::Stripped)?.runner.run_with(arguments, job)
    }

    fn run(&self, job: Job, detail: Detail) -> Result<Run> {
        let mut overflow = None;
        if self.checks_overflow.load(Ordering::Relaxed) {
            let mut limits = job.limits;
            let is_timed = matches!(detail, Detail::Timed | Detail::Measured);
            if is_timed {
                limits.time_ms = limits.time_ms.map(|ms| (ms / 20).max(1));
            }
            let checked = self.run_located(Profile::Checked, Job { limits, ..job }, detail)?;
            match checked.fault() {
                Some(Fault::Complaint(Complaint {
                    trouble: Trouble::Overflow,
                    message,
                    place,
                })) => {
                    let place = place.unwrap_or_default();
                    overflow = Some(format!(
                        "{place}: {message}; the value wrapped, as it does on the site"
                    ));
                }
                Some(Fault::Time { .. }) => self.checks_overflow.store(is_timed, Ordering::Relaxed),
                Some(Fault::Idle(_)) if limits != job.limits => {}
                _ => return Ok(checked),
            }
        }
        let mut run = self.run_located(Profile::Site, job, detail)?;
        run.overflow = overflow;
        Ok(run)
    }
}

/// Rust aborts on a full stack or a failed allocation, and says which only on standard error.
pub fn read_abort_message(run: &mut Run) {
    if run.status.signal() != Some(os::SIGABRT) {
        return;
    }
    let said = String::from_utf8_lossy(&run.printed.stderr);
    if said.contains("has overflowed its stack") {
        run.complaints.push(Complaint::new(Trouble::Stack, Fault::ENDLESS_RECURSION));
    } else if said.contains("memory allocation of") {
        run.complaints.push(Complaint::new(Trouble::Memory, ""));
    }
}
