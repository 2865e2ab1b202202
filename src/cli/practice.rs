//! `judge practice`

use super::Status;
use super::shared::{self, LanguageOption};
use crate::base::error::Result;
use crate::base::names;
use crate::import::practice;
use crate::judge::{Problem, Workspace};
use crate::store::library;

/// Start a problem of the library, or a blank attempt at one of yours, and show its statement
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  judge practice two_sum
  judge practice 322 --language py
  judge practice n_queens --again")]
pub struct Options {
    /// The problem: its name, or its slug or number on LeetCode
    name: String,
    #[command(flatten)]
    language: LanguageOption,
    /// The same as `--language py`
    #[arg(long, conflicts_with = "language")]
    python: bool,
    /// Set your solution aside, in .judge/attempts, and start afresh
    #[arg(long)]
    again: bool,
}

pub fn practice(options: &Options) -> Result<Status> {
    let typed = &options.name;
    let asked_for = options.python.then(|| "py".to_owned()).or(options.language.language.clone());
    let language = LanguageOption { language: asked_for };
    let item = library::resolve(typed);
    let workspace =
        &if item.is_ok() { shared::workspace_to_start_in(&language)? } else { Workspace::find()? };
    let project = &workspace.project;
    let name = match (project.lookup(typed)?, item) {
        (Some(name), _) => name,
        (None, Ok(item)) => match project.copy_of(item)? {
            Some(name) => name,
            None => {
                let started = practice::start(workspace, item, language.or_folders(project)?)?;
                return shared::present(workspace, &started);
            }
        },
        (None, Err(error)) => {
            let is_slip =
                names::nearest(typed, project.problem_names()?.iter().map(String::as_str))
                    .is_some();
            if is_slip { project.resolve(typed)? } else { return Err(error) }
        }
    };
    let problem = Problem::load(workspace, &name)?;
    // Beside a main solution of the user's own there may be an attempt in each language.
    let language = match options.again || practice::is_from_library(&problem) {
        true => language.for_practice(&problem)?,
        false => language.or_folders(project)?,
    };
    shared::present(workspace, &practice::resume(&problem, language, options.again)?)
}
