//! How to step through a solution.

use std::ffi::OsString;
use std::path::Path;

use itertools::Itertools;

use crate::base::error::{Context, Result, bail};
use crate::base::files::LabelledFile;
use crate::model::signature::Entry;
use crate::run::Launch;

pub struct Debugger {
    pub launch: Launch,
    /// Otherwise its standard input is the case's.
    pub reads_terminal: bool,
    /// What the user needs to know to begin.
    pub advice: String,
}

impl Debugger {
    pub(super) fn stepping(launch: Launch, name: &str) -> Self {
        let commands = "n steps, s steps in, p NAME prints, c continues, q quits";
        Self { launch, reads_terminal: true, advice: format!("{name}: {commands}") }
    }

    /// gdb or lldb, stopped where the solution begins. `wrapper` starts the names of the scripts
    /// that teach them a language's types.
    pub(super) fn native(
        solution: Launch,
        wrapper: &str,
        file: &LabelledFile,
        entry: &Entry,
        input: &Path,
    ) -> Result<Self> {
        let order = if cfg!(target_os = "macos") { ["lldb", "gdb"] } else { ["gdb", "lldb"] };
        let Some((name, plain)) =
            order.into_iter().find_map(|it| Some((it, which::which(it).ok()?)))
        else {
            bail!("cannot debug {}: neither gdb nor lldb is on PATH; install one", file.label)
        };
        let program = which::which(format!("{wrapper}{name}")).unwrap_or(plain);
        let input = input.to_string_lossy();
        let input = shlex::try_quote(&input).context("the temporary folder")?;
        let lines = entry.methods().iter().map(|method| method.line);
        // By line alone, which both take to be in the file that has `main`: no name needs quoting.
        let mut commands = match name {
            "gdb" => lines.map(|line| format!("tbreak {line}")).collect_vec(),
            _ => {
                lines.map(|line| format!("breakpoint set --one-shot true --line {line}")).collect()
            }
        };
        let option = if name == "gdb" { "-ex" } else { "-o" };
        match (name, entry.is_program()) {
            ("gdb", true) => commands.push(format!("start < {input}")),
            ("gdb", false) => commands.push(format!("run < {input}")),
            (_, is_program) => {
                commands.extend(is_program.then(|| "breakpoint set --name main".to_owned()));
                commands
                    .extend([format!("settings set target.input-path {input}"), "run".to_owned()]);
            }
        }
        let mut arguments: Vec<OsString> =
            (name == "gdb").then(|| "-quiet".into()).into_iter().collect();
        arguments.extend(commands.iter().flat_map(|command| [option.into(), command.into()]));
        arguments.push(solution.program.clone().into());
        Ok(Self::stepping(Launch { program, arguments, ..solution }, name))
    }
}
