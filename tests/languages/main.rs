//! The conformance suite, run against every language, and each language's own tests.
//!
//! Only Rust's run by default, which keeps `cargo test` quick. `--ignored` runs the others, and ignores
//! one whose toolchain is missing. With `JUDGE_REQUIRE_TOOLCHAINS` set, all run, and that is a failure.

/// Each function with its name. One that is left out is dead code, which CI denies.
macro_rules! tests {
    ($($test:ident),* $(,)?) => { &[$((stringify!($test), $test)),*] };
}

mod conformance;
mod cpp;
mod found;
mod java;
mod python;
mod round_trip;
mod rust;
mod samples;
#[allow(dead_code)]
#[path = "../suite/sandbox.rs"]
mod sandbox;
mod state;
mod wired;

use std::process::{Command, ExitCode};
use std::sync::{Arc, OnceLock};

use libtest_mimic::{Completion, Failed, Trial};
use offline_judge::__private::{TestArguments, extensions};
use samples::Samples;
use sandbox::Sandbox;

const SUBJECTS: &[Subject] = &[rust::RUST, python::PYTHON, cpp::CPP, java::JAVA];

type Test = (&'static str, fn(&Subject));

pub struct Subject {
    extension: &'static str,
    /// A command that succeeds where the toolchain is installed.
    probe: &'static [&'static str],
    samples: Samples,
    tests: &'static [Test],
}

impl Subject {
    /// A problem whose main solution is the Rust sample, with this language's beside it.
    fn problem<T: AsRef<str>>(&self, sample: impl Fn(&Samples) -> T, cases: &str) -> Sandbox {
        let sandbox = Sandbox::with(sample(&rust::RUST.samples).as_ref(), cases);
        if self.extension != rust::RUST.extension {
            let source = sample(&self.samples);
            sandbox.write(&format!("problems/p/mine.{}", self.extension), source.as_ref());
        }
        sandbox
    }

    fn is_installed(&self) -> bool {
        let probed = Command::new(self.probe[0]).args(&self.probe[1..]).output();
        probed.is_ok_and(|output| output.status.success())
    }

    fn trials(&'static self) -> impl Iterator<Item = Trial> {
        let is_installed = Arc::new(OnceLock::new());
        conformance::TESTS.iter().chain(self.tests).map(move |&(name, test)| {
            let (name, is_installed) =
                (format!("{}::{name}", self.extension), is_installed.clone());
            Trial::ignorable_test(name.clone(), move || {
                if !is_installed.get_or_init(|| self.is_installed()) {
                    let reason = format!("no {}", self.probe[0]);
                    return match are_all_required() {
                        true => Err(reason.into()),
                        false => Ok(Completion::ignored_with(reason)),
                    };
                }
                // A sandbox keeps its builds under the name of its thread.
                let thread = std::thread::Builder::new().name(name).spawn(move || test(self))?;
                thread.join().map_err(|_| Failed::from("it panicked, as shown above"))?;
                Ok(Completion::Completed)
            })
            .with_ignored_flag(self.extension != rust::RUST.extension && !are_all_required())
        })
    }
}

fn are_all_required() -> bool {
    std::env::var_os("JUDGE_REQUIRE_TOOLCHAINS").is_some()
}

fn main() -> ExitCode {
    let mut trials: Vec<_> = SUBJECTS.iter().flat_map(Subject::trials).collect();
    trials.push(Trial::test("every_language_is_a_subject", || {
        let tested: Vec<_> = SUBJECTS.iter().map(|subject| subject.extension).collect();
        assert_eq!(tested, extensions());
        Ok(())
    }));
    TestArguments::read().run(trials)
}
