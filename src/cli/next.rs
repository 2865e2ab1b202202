//! `judge next`

use std::sync::Arc;

use itertools::Itertools;

use super::Status;
use super::shared::{self, LanguageOption};
use crate::base::day;
use crate::base::error::{Result, bail};
use crate::import::Origin;
use crate::judge::Workspace;
use crate::practice::catalogue::Listed;
use crate::practice::course::{self, Course, Lesson};
use crate::practice::{self, Started};
use crate::report::terminal;
use crate::scaffold;
use crate::store::library;

/// Start what is due for review, or else the next unsolved problem of the library
#[derive(clap::Args)]
#[command(after_help = "\
In an empty folder, it first does what `judge init` does. With --topic, it goes on into your
collections once the library is used up.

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
    if let Some(topic) = &options.topic {
        course.keep_topic(
            topic,
            workspace.collections().with_statements().flat_map(|it| &it.topics),
        )?;
    }
    let today = day::today();
    let (mut started, mut skipped) = (None, Vec::new());
    for lesson in course.queue(today) {
        match take_up(options, workspace, lesson) {
            Ok(found) => {
                started = Some((lesson, found));
                break;
            }
            // One problem whose files are broken must not hold up the rest.
            Err(error) if scaffold::existing(&workspace.project, &lesson.name).is_some() => {
                skipped.push(error);
            }
            Err(error) => return Err(error),
        }
    }
    // Read again, since starting a problem writes whichever of its files were missing.
    let unread =
        if course.errors.is_empty() { Vec::new() } else { Course::of_folder(workspace)?.errors };
    for error in skipped.iter().chain(&unread).map(|error| &error.0).unique() {
        terminal::remark(format!("skipped {error}"));
    }
    let Some((lesson, started)) = started else {
        if let Some(started) = from_collections(options, workspace)? {
            return shared::present(workspace, &started);
        }
        if !skipped.is_empty() {
            bail!("nothing else is left to do; mend what was skipped");
        }
        let review = course.lessons.iter().filter_map(|lesson| lesson.standing.due()).min();
        let review = review.map(|day| format!("; the next review is on {day}"));
        terminal::say(format!("all solved, and nothing is due{}", review.unwrap_or_default()));
        return Ok(Status::Accepted);
    };
    if lesson.standing.is_due(today) {
        terminal::say_plain(format!("{} is due for review\n", lesson.name));
    }
    shared::present(workspace, &started)
}

/// A problem that the judge cannot read, or cannot check, is passed over.
fn from_collections(options: &Options, workspace: &Arc<Workspace>) -> Result<Option<Started>> {
    let Some(topic) = &options.topic else { return Ok(None) };
    let language = options.language.or_folders(&workspace.project)?;
    let is_sound = |it: &Listed| {
        it.draft(workspace, language, None)
            .is_ok_and(|(_, draft)| matches!(draft.origin, Origin::Collection))
    };
    let first = course::further(workspace, topic)?.find(is_sound);
    first.map(|listed| practice::start(workspace, &listed, language)).transpose()
}

fn take_up(options: &Options, workspace: &Arc<Workspace>, lesson: &Lesson) -> Result<Started> {
    match &lesson.problem {
        // Work that is not yet accepted stays where it is.
        Some(problem) => {
            let language = options.language.for_practice(problem)?;
            practice::resume(problem, language, lesson.standing.is_finished)
        }
        None => {
            let language = options.language.or_folders(&workspace.project)?;
            practice::start(workspace, &Listed::Library(library::resolve(&lesson.name)?), language)
        }
    }
}
