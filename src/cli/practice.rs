//! `judge practice`

use super::Status;
use super::shared::{self, LanguageOption, LimitOptions};
use crate::base::error::Result;
use crate::base::files;
use crate::import::scaffold;
use crate::language;
use crate::report::explain::Explanation;
use crate::report::terminal;

/// Write a blank attempt at a problem, and show its statement
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  judge practice n_queens\n  judge practice lru_cache --language java"
)]
pub struct Options {
    /// The problem
    name: String,
    #[command(flatten)]
    language: LanguageOption,
    /// The same as `--language py`
    #[arg(long, conflicts_with = "language")]
    python: bool,
}

pub fn practice(options: &Options) -> Result<Status> {
    let problem = shared::open(&options.name, LimitOptions::default())?;
    let asked_for = options.python.then_some("py").and_then(language::by_extension);
    let language =
        asked_for.map_or_else(|| options.language.or_folders(&problem.workspace.project), Ok)?;
    let attempt = scaffold::create_attempt(&problem, language)?;
    let statement = problem.workspace.project.statement_of(problem.name());
    if statement.path.is_file() {
        terminal::say_plain(format!("{}\n", statement.read(files::PAGE)?.text.trim_end()));
    }
    let mut rows = Explanation::default();
    if attempt.is_new {
        rows.add("wrote", &attempt.file.label);
    } else {
        rows.add("kept", &format!("{}; delete it to start again", attempt.file.label));
    }
    let file_name = format!("attempt.{}", language.extension());
    let next = ["run", problem.name(), "--solution", &file_name, "--watch"];
    rows.add("next", &terminal::command(&next));
    terminal::say(rows.coloured());
    Ok(Status::Accepted)
}
