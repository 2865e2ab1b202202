//! `judge export`

use std::io::IsTerminal;

use super::Status;
use super::shared::{self, LimitOptions};
use crate::base::error::Result;
use crate::report::terminal;

/// Print a solution ready to paste into the site
#[derive(clap::Args)]
#[command(after_help = "\
Leaves out what the site declares itself: `struct Solution`, the node types and their imports.

Examples:
  judge export n_queens | pbcopy
  judge export n_queens --solution attempt")]
pub struct Options {
    /// The problem
    name: String,
    /// Export this solution, not the main one: a file, or a stem such as `dfs`
    #[arg(long, value_name = "FILE-OR-STEM")]
    solution: Option<String>,
}

pub fn export(options: &Options) -> Result<Status> {
    let mut problem = shared::open(&options.name, LimitOptions::default())?;
    let source = problem.choose(options.solution.as_deref())?;
    let exported = problem.export(&source)?;
    if std::io::stdout().is_terminal() {
        terminal::say_plain(exported.trim());
    } else {
        terminal::emit(&format!("{}\n", exported.trim()));
    }
    Ok(Status::Accepted)
}
