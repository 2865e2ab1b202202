//! `--command`: a shell command, judged as a program.

use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use super::{Code, Compiled, Detail, Executable, Profile, Toolbox, launcher};
use crate::base::error::{Result, bail};
use crate::model::outline::Hints;
use crate::model::signature::Entry;
use crate::run::{Channel, Job, Launch, Run, Runner, os};

const SHELL: &str = "/bin/sh";
/// A shell reports that its program died of a signal as 128 and that signal.
const CRASHES: [i32; 6] =
    [os::SIGABRT, os::SIGBUS, os::SIGFPE, os::SIGILL, os::SIGKILL, os::SIGSEGV];

pub struct ShellCommand(pub String);

struct Shell {
    runner: Runner,
    command: String,
}

impl Code for ShellCommand {
    fn entry(&self, _: &Hints, _: Option<&Entry>) -> Result<Compiled<Entry>> {
        Ok(Ok(Entry::Program))
    }

    fn build(
        &self,
        _: &Entry,
        _: Profile,
        tools: &Toolbox,
    ) -> Result<Compiled<Box<dyn Executable>>> {
        let words = [SHELL, "-c", &self.0].map(OsString::from);
        let launch = launcher::launch(words.into(), Channel::Stdout, tools)?;
        let runner = Runner::new(Launch { keeps_folder: true, ..launch }, &self.0);
        Ok(Ok(Box::new(Shell { runner, command: self.0.clone() })))
    }

    fn export(&self, _: &Entry) -> Result<String> {
        Ok(self.0.clone())
    }
}

impl Executable for Shell {
    fn run(&self, job: Job, _: Detail) -> Result<Run> {
        let mut run = self.runner.run(job)?;
        let status = run.status.code();
        // The shell puts its name before what it could not find or start. A program does not.
        let said = String::from_utf8_lossy(&run.printed.stderr);
        if matches!(status, Some(126 | 127)) && said.lines().any(|line| line.starts_with(SHELL)) {
            bail!("cannot run {}: {}", self.command, said.trim());
        }
        if let Some(signal) = CRASHES.into_iter().find(|signal| status == Some(128 + signal)) {
            run.status = ExitStatus::from_raw(signal);
        }
        // The command may be a Rust program.
        super::rust::read_abort_message(&mut run);
        Ok(run)
    }
}
