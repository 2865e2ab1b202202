//! `judge next`

use super::Status;
use super::shared::{self, LanguageOption};
use crate::base::day::Day;
use crate::base::error::Result;
use crate::explore::course::Course;
use crate::import::practice;
use crate::report::terminal;
use crate::store::library;

/// Start what is due for review, or else the next unsolved problem of the library
#[derive(clap::Args)]
#[command(after_help = "\
In an empty folder, it first does what `judge init` does.

Examples:
  judge next
  judge next --topic trees --language py")]
pub struct Options {
    /// Only this topic; a part of its name will do
    #[arg(long)]
    topic: Option<String>,
    #[command(flatten)]
    language: LanguageOption,
}

pub fn next(options: &Options) -> Result<Status> {
    let workspace = &shared::workspace_to_start_in(&options.language)?;
    let mut course = Course::of_folder(workspace)?.with_library();
    course.errors.iter().for_each(|error| terminal::remark(format!("skipped {error}")));
    options.topic.iter().try_for_each(|topic| course.keep_topic(topic))?;
    let today = Day::today();
    let Some(lesson) = course.next(today) else {
        let review = course.lessons.iter().filter_map(|lesson| lesson.standing.due()).min();
        let review = review.map(|day| format!("; the next review is on {day}"));
        terminal::say(format!("all solved, and nothing is due{}", review.unwrap_or_default()));
        return Ok(Status::Accepted);
    };
    if lesson.standing.is_due(today) {
        terminal::say_plain(format!("{} is due for review\n", lesson.name));
    }
    let started = match &lesson.problem {
        // Work that is not yet accepted stays where it is.
        Some(problem) => practice::resume(
            problem,
            options.language.for_practice(problem)?,
            lesson.standing.is_finished,
        )?,
        None => {
            let language = options.language.or_folders(&workspace.project)?;
            practice::start(workspace, library::resolve(&lesson.name)?, language)?
        }
    };
    shared::present(workspace, &started)
}
