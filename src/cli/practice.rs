//! `judge practice`

use std::path::Path;

use super::Status;
use super::shared::{self, LanguageOption};
use crate::base::error::Result;
use crate::base::names;
use crate::judge::{Problem, Workspace};
use crate::practice::catalogue::{self, Listed};
use crate::{practice, scaffold};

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
    let workspace = &match Workspace::find() {
        Ok(found) if !scaffold::is_unfinished(Path::new(".")) => found,
        // No folder is laid out for a problem that is not to be had.
        _ => catalogue::resolve(&*Workspace::detached()?, typed)
            .and_then(|_| shared::workspace_to_start_in(language))?,
    };
    let name = match meant(workspace, typed)? {
        Meant::Own(name) => name,
        Meant::Listed(listed) => {
            let language = language.or_folders(&workspace.project)?;
            return shared::present(workspace, &practice::start(workspace, &listed, language)?);
        }
    };
    let problem = Problem::load(workspace, &name)?;
    // Beside a main solution of the user's own there may be an attempt in each language.
    let language = match options.again || practice::is_practised(&problem) {
        true => language.for_practice(&problem)?,
        false => language.or_folders(&workspace.project)?,
    };
    shared::present(workspace, &practice::resume(&problem, language, options.again)?)
}

enum Meant {
    Own(String),
    Listed(Listed),
}

/// The folder's own problem comes first, unless it lacks files that can be written again.
fn meant(workspace: &Workspace, typed: &str) -> Result<Meant> {
    let project = &workspace.project;
    let called = |name: &str| catalogue::called(workspace, name);
    let name = match project.lookup_unless(typed, &|| called(typed).is_some())? {
        Some(name) => name,
        None => match catalogue::resolve(workspace, typed) {
            Ok(listed) => match listed.copy_in(project)? {
                Some(name) => name,
                None => return Ok(Meant::Listed(listed)),
            },
            Err(error) => {
                let own = project.problem_names()?;
                names::nearest(typed, own.iter().map(String::as_str)).ok_or(error)?;
                project.resolve(typed)?
            }
        },
    };
    let to_complete = project.files_of(&name).is_err().then(|| called(&name)).flatten();
    Ok(to_complete.map_or(Meant::Own(name), Meant::Listed))
}
