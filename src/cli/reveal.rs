//! `judge reveal`

use super::Status;
use crate::base::error::{Result, bail};
use crate::base::files;
use crate::judge::{Problem, Workspace};
use crate::report::terminal;
use crate::store::library;
use crate::store::progress::{self, Event};

/// Print a problem's trusted solution; the problem then comes back for review
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  judge reveal last\n  judge reveal 322")]
pub struct Options {
    /// The problem
    name: String,
}

pub fn reveal(options: &Options) -> Result<Status> {
    let workspace = Workspace::find().ok();
    let found =
        workspace.as_ref().map(|it| it.project.lookup(&options.name)).transpose()?.flatten();
    let (name, solution) = match (&workspace, found) {
        (Some(workspace), Some(name)) => {
            let solution = trusted_text(&Problem::load(workspace, &name)?)?;
            (name, solution)
        }
        _ => library::resolve(&options.name)
            .map(|it| (it.name.to_owned(), it.solution().to_owned()))?,
    };
    terminal::say_plain(solution.trim_end());
    workspace.iter().try_for_each(|it| progress::record(&it.project, &name, Event::Reveal))?;
    Ok(Status::Accepted)
}

fn trusted_text(problem: &Problem) -> Result<String> {
    let (name, files) = (problem.name(), &problem.files);
    let main = files.current().is_attempt().then(|| files.main().clone());
    match (problem.library_solution().or(main), library::item(name)) {
        (Some(trusted), _) => Ok(trusted.file.read(files::SOURCE)?.text),
        (None, Some(namesake)) => Ok(namesake.solution().to_owned()),
        (None, None) => bail!(
            "{name} is not in the library, so there is only its main solution, {}",
            files.main().label()
        ),
    }
}
