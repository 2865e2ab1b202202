//! How a process ended: well, or by the one fault that best explains it.

use std::fmt::{self, Display};
use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use super::protocol::Trouble;
use super::watch::{Stop, idle_limit};
use super::{Complaint, OUTPUT_LIMIT, Run, os};
use crate::base::files::MIB;

/// Why a run has no answer.
#[derive(Clone, Debug)]
pub enum Fault {
    Output,
    StackOverflow(String),
    Memory {
        limit_mb: u64,
    },
    /// It was computing when its time ran out.
    Time {
        limit_ms: u64,
    },
    Idle(Duration),
    Complaint(Complaint),
    Status(i32),
    Signal(i32),
    NeverReturned,
}

impl Run {
    /// The first, since a panic in a thread comes before the `unwrap` that it upsets.
    pub fn complaint(&self, trouble: Trouble) -> Option<&Complaint> {
        self.complaints.iter().find(|complaint| complaint.trouble == trouble)
    }

    pub fn fault(&self) -> Option<Fault> {
        let has_no_answer = self.output.is_none().then_some(Fault::NeverReturned);
        self.broken_limit().or_else(|| self.crash()).or(has_no_answer)
    }

    pub fn broke_a_limit(&self) -> bool {
        self.broken_limit().is_some()
    }

    fn broken_limit(&self) -> Option<Fault> {
        let (signal, limit_mb) = (self.status.signal(), self.limits.memory_mb);
        if self.is_over_output_limit || signal == Some(os::SIGXFSZ) {
            return Some(Fault::Output);
        }
        // Before memory and time, which a full stack also uses up.
        if let Some(complaint) = self.complaint(Trouble::Stack) {
            return Some(Fault::StackOverflow(complaint.message.clone()));
        }
        if signal == Some(os::SIGSEGV) && self.usage.memory_kb >= limit_mb * 1024 {
            return Some(Fault::StackOverflow(Fault::ENDLESS_RECURSION.to_owned()));
        }
        if self.usage.memory_kb > limit_mb * 1024 || self.complaint(Trouble::Memory).is_some() {
            return Some(Fault::Memory { limit_mb });
        }
        let limit_ms = self.limits.time_ms?;
        if self.usage.cpu > Duration::from_millis(limit_ms) {
            return Some(Fault::Time { limit_ms });
        }
        (self.stop == Some(Stop::Idle)).then(|| Fault::Idle(idle_limit(limit_ms)))
    }

    fn crash(&self) -> Option<Fault> {
        let first_of = |troubles: &[Trouble]| {
            troubles.iter().find_map(|&trouble| self.complaint(trouble)).cloned()
        };
        if let Some(complaint) =
            first_of(&[Trouble::Overflow, Trouble::Undefined, Trouble::BadAnswer])
        {
            return Some(Fault::Complaint(complaint));
        }
        // It may have caught its own panic.
        if self.status.success() {
            return None;
        }
        Some(match (first_of(&[Trouble::Panic, Trouble::Exception]), self.status.signal()) {
            (Some(complaint), _) => Fault::Complaint(complaint),
            (None, Some(signal)) => Fault::Signal(signal),
            (None, None) => Fault::Status(self.status.code().unwrap_or(-1)),
        })
    }
}

impl Fault {
    pub const ENDLESS_RECURSION: &str = "the recursion is too deep, or never ends";

    pub fn place(&self) -> Option<&str> {
        match self {
            Self::Complaint(complaint) => complaint.place.as_deref(),
            _ => None,
        }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Output => write!(f, "its output passed the limit of {} MiB", OUTPUT_LIMIT / MIB),
            Self::StackOverflow(detail) => write!(f, "stack overflow: {detail}"),
            Self::Memory { limit_mb } => {
                write!(f, "it needed more than the limit of {limit_mb} MB")
            }
            Self::Time { limit_ms } => write!(f, "it ran past the limit of {limit_ms} ms"),
            Self::Idle(limit) => {
                write!(f, "it slept or was blocked for more than {} ms", limit.as_millis())
            }
            Self::Complaint(complaint) => f.write_str(&complaint.message),
            Self::Status(status) => write!(f, "it exited with status {status}"),
            Self::Signal(os::SIGSEGV | os::SIGBUS) => {
                f.write_str("segmentation fault: a bad pointer or a stack overflow")
            }
            Self::Signal(os::SIGFPE) => f.write_str("arithmetic fault, such as a division by zero"),
            Self::Signal(os::SIGABRT | os::SIGILL) => f.write_str("it aborted"),
            Self::Signal(os::SIGKILL | os::SIGTERM) => f.write_str("it was killed from outside"),
            Self::Signal(signal) => write!(f, "it was ended by signal {signal}"),
            Self::NeverReturned => f.write_str("it exited with status 0 before returning"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::process::ExitStatus;

    use super::*;
    use crate::run::Output;

    fn complain(run: &mut Run, trouble: Trouble) {
        run.complaints.push(Complaint::new(trouble, format!("{trouble:?}")));
    }

    #[test]
    fn each_fault_outranks_all_those_before_it() {
        type Worsen = fn(&mut Run);
        let steps: [(Worsen, &str); 13] = [
            (|run| run.output = None, "before returning"),
            (|run| run.status = ExitStatus::from_raw(3 << 8), "status 3"),
            (|run| run.status = ExitStatus::from_raw(os::SIGKILL), "killed"),
            (|run| complain(run, Trouble::Exception), "Exception"),
            (|run| complain(run, Trouble::Panic), "Panic"),
            (|run| complain(run, Trouble::BadAnswer), "BadAnswer"),
            (|run| complain(run, Trouble::Overflow), "Overflow"),
            (|run| run.stop = Some(Stop::Idle), "slept"),
            (|run| run.usage.cpu = Duration::from_millis(2001), "limit of 2000 ms"),
            (|run| run.usage.memory_kb = 256 * 1024 + 1, "limit of 256 MB"),
            (|run| run.status = ExitStatus::from_raw(os::SIGSEGV), "never ends"),
            (|run| complain(run, Trouble::Stack), "stack overflow: Stack"),
            (|run| run.is_over_output_limit = true, "64 MiB"),
        ];
        let mut run = Run { output: Some(Output::Printed), ..Run::default() };
        run.usage.cpu = Duration::from_millis(2000);
        run.usage.memory_kb = 256 * 1024;
        assert!(run.fault().is_none(), "a limit may be reached");
        for (worsen, expected) in steps {
            worsen(&mut run);
            let fault = run.fault().unwrap().to_string();
            assert!(fault.contains(expected), "wanted `{expected}`, got `{fault}`");
        }
    }
}
