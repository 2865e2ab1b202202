//! `judge list`

use super::Status;
use crate::base::day;
use crate::base::error::Result;
use crate::judge::Workspace;
use crate::practice::course::Course;
use crate::report::{course, terminal};

/// List the problems, their solutions and your progress
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  judge list\n  judge list --library --topic trees")]
pub struct Options {
    /// List the library's problems, by topic
    #[arg(long)]
    library: bool,
    /// Only this topic; a part of its name will do
    #[arg(long)]
    topic: Option<String>,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

pub fn list(options: &Options) -> Result<Status> {
    let workspace = if options.library { Workspace::find().ok() } else { Some(Workspace::find()?) };
    let mut course = workspace.as_ref().map(Course::of_folder).transpose()?.unwrap_or_default();
    if options.library {
        course = course.with_library();
        course.lessons.retain(|lesson| lesson.card.is_some());
    }
    options.topic.iter().try_for_each(|topic| course.keep_topic(topic, [].iter()))?;
    let today = day::today();
    if options.json {
        terminal::emit(&course::json(&course, today));
    } else if options.library {
        course::print_by_topic(&course, today);
    } else if !course.lessons.is_empty() {
        course::print_folder(&course, today);
    } else if course.errors.is_empty() {
        let [new, next] = [&["new", "NAME"][..], &["next"]].map(terminal::command);
        terminal::say(format!(
            "no problems yet; make one with `{new}`, or start on the library with `{next}`"
        ));
    }
    if let Some(workspace) = &workspace {
        for (file, reason) in workspace.passed_over(None)? {
            terminal::remark(format!("skipped {}: {reason}", file.label));
        }
    }
    course.errors.iter().for_each(terminal::complain);
    Ok(if course.errors.is_empty() { Status::Accepted } else { Status::Failed })
}
