//! A test binary's arguments. libtest-mimic lacks libtest's `--no-capture` and its several filters.

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

const TAKE_A_VALUE: [&str; 6] =
    ["--color", "--format", "--logfile", "--skip", "--test-threads", "-Z"];

pub struct TestArguments {
    pub filters: Vec<String>,
    options: Arguments,
}

impl TestArguments {
    pub fn read() -> Self {
        let mut words = std::env::args();
        let (mut options, mut filters) = (Vec::from_iter(words.next()), Vec::new());
        while let Some(word) = words.next() {
            match word.as_str() {
                // Nothing is ever captured.
                "--no-capture" | "--nocapture" => {}
                "--" => filters.extend(words.by_ref()),
                flag if TAKE_A_VALUE.contains(&flag) => {
                    options.extend([word].into_iter().chain(words.next()))
                }
                flag if flag.starts_with('-') => options.push(word),
                _ => filters.push(word),
            }
        }
        Self { filters, options: Arguments::from_iter(options) }
    }

    /// Whether only tests with the filters' very names are wanted.
    pub fn is_exact(&self) -> bool {
        self.options.exact && !self.filters.is_empty()
    }

    pub fn run(mut self, mut trials: Vec<Trial>) -> ExitCode {
        if self.filters.len() > 1 {
            let is_wanted = |name: &str, filter: &String| match self.options.exact {
                true => name == filter,
                false => name.contains(filter),
            };
            trials
                .retain(|trial| self.filters.iter().any(|filter| is_wanted(trial.name(), filter)));
        } else {
            self.options.filter = self.filters.pop();
        }
        libtest_mimic::run(&self.options, trials).exit_code()
    }
}
