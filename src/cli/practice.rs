//! `judge practice`

use super::Status;
use super::shared::{self, LanguageOption};
use crate::base::error::Result;
use crate::base::names;
use crate::judge::{Problem, Workspace};
use crate::practice::{self, catalogue};

/// Start a problem of the library or a collection, or a blank attempt at one of yours, and show its statement
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  judge practice two_sum
  judge practice 322 --language py
  judge practice n_queens --again")]
pub struct Options {
    /// The problem: its name, or its number, slug, title or link on LeetCode
    name: String,
    #[command(flatten)]
    language: LanguageOption,
    /// Set your solution aside, in .judge/attempts, and start afresh
    #[arg(long)]
    again: bool,
}

pub fn practice(options: &Options) -> Result<Status> {
    let (typed, language) = (&options.name, &options.language);
    let lookout = &Workspace::find().or_else(|_| Workspace::detached())?;
    let listed = catalogue::resolve(lookout, typed);
    let is_whole_name = || catalogue::called(lookout, typed).is_some();
    let own = lookout.project.lookup_unless(typed, &is_whole_name)?;
    let own = match (own, &listed) {
        (None, Ok(listed)) => listed.copy_in(&lookout.project)?,
        (None, Err(error)) => {
            let own = lookout.project.problem_names()?;
            let is_slip = names::nearest(typed, own.iter().map(String::as_str)).is_some();
            Some(if is_slip { lookout.project.resolve(typed)? } else { return Err(error.clone()) })
        }
        (own, _) => own,
    };
    let workspace = &if lookout.is_detached() {
        shared::workspace_to_start_in(language)?
    } else {
        lookout.clone()
    };
    let project = &workspace.project;
    let name = match own {
        Some(name) if project.files_of(&name).is_ok() => name,
        // Whichever of its files were deleted are written again, if it came from there.
        _ => {
            let again = own.as_ref().and_then(|name| catalogue::called(workspace, name));
            match (again, own) {
                (None, Some(name)) => name,
                (again, _) => {
                    let listed = again.map_or(listed, Ok)?;
                    let started =
                        practice::start(workspace, &listed, language.or_folders(project)?)?;
                    return shared::present(workspace, &started);
                }
            }
        }
    };
    let problem = Problem::load(workspace, &name)?;
    // Beside a main solution of the user's own there may be an attempt in each language.
    let language = match options.again || practice::is_practised(&problem) {
        true => language.for_practice(&problem)?,
        false => language.or_folders(project)?,
    };
    shared::present(workspace, &practice::resume(&problem, language, options.again)?)
}
