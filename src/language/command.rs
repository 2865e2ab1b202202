//! `--command`: a shell command, judged as a program.

use std::ffi::OsString;

use super::{Code, Compiled, Detail, Executable, Profile, Toolbox, launcher};
use crate::base::error::{Result, bail};
use crate::model::limits::Limits;
use crate::model::outline::Hints;
use crate::model::signature::Entry;
use crate::run::{Channel, Run, Runner};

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
        let words = ["/bin/sh", "-c", &self.0].map(OsString::from);
        let runner = Runner::new(launcher::launch(words.into(), Channel::Stdout, tools)?, &self.0);
        Ok(Ok(Box::new(Shell { runner, command: self.0.clone() })))
    }

    fn export(&self, _: &Entry) -> String {
        self.0.clone()
    }
}

impl Executable for Shell {
    fn run(&self, input: &[u8], limits: Limits, _: Detail) -> Result<Run> {
        let mut run = self.runner.run(input, limits)?;
        if matches!(run.status.code(), Some(126 | 127)) {
            let said = String::from_utf8_lossy(&run.printed.stderr);
            bail!("cannot run {}: {}", self.command, said.trim());
        }
        // The command may be a Rust program.
        super::rust::read_abort_message(&mut run);
        Ok(run)
    }
}
