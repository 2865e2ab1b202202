//! The sink for a folder of solutions: a bar, each failure as it comes, and a table at the end.

use std::sync::Mutex;

use itertools::Itertools;

use super::console::Console;
use super::outcome;
use super::terminal::{self, painted};
use crate::base::error::Error;
use crate::base::files::LabelledFile;
use crate::base::names::counted;
use crate::base::parallel::locked;
use crate::base::text::{self, escape};
use crate::explore::events::{Event, Sink};
use crate::language;
use crate::model::verdict::Verdict;
use crate::practice::audit::Unjudged;

/// A longer path pushes only its own remark to the right.
const WIDEST_LABEL: usize = 44;

pub struct Table {
    console: Console,
    rows: Mutex<Vec<(Verdict, [String; 2])>>,
}

impl Table {
    pub fn start() -> Self {
        Self { console: Console::new(false), rows: Mutex::default() }
    }

    /// The solutions that need a look come last, where the eye is.
    fn print(&self) {
        let mut rows = locked(&self.rows);
        rows.sort_by_key(|(verdict, _)| {
            (*verdict != Verdict::Ac, verdict.is_failure(), verdict.to_string())
        });
        let width =
            rows.iter().map(|(it, _)| it.to_string().len().max(terminal::VERDICT_WIDTH)).max();
        let Some(width) = width else { return };
        let label_width =
            rows.iter().map(|(_, [label, _])| label.len().min(WIDEST_LABEL)).max().unwrap_or(0);
        for (verdict, [label, remark]) in rows.iter() {
            let gap = width - verdict.to_string().len().max(terminal::VERDICT_WIDTH);
            terminal::say(format!(
                "{}{:gap$}  {}  {remark}",
                painted(*verdict),
                "",
                text::pad(label, label_width)
            ));
        }
        let counts = rows.iter().map(|(verdict, _)| verdict).dedup_with_count();
        let counts = counts.map(|(count, verdict)| format!("{count} {verdict}")).join(", ");
        terminal::say(format!("\n{}: {counts}", counted(rows.len(), "solution")));
    }
}

impl Sink for Table {
    fn receive(&self, event: Event) {
        match event {
            Event::Judged(problem, judged) => {
                let (verdict, checked) =
                    (judged.verdict(), judged.hidden.as_ref().map_or(0, |it| it.findings.checked));
                let remark = match outcome::explanation(problem, judged) {
                    _ if judged.compile_error.is_some() => "does not compile".to_owned(),
                    Some(rows) => format!("{:.200}", rows.headline()),
                    None => format!("{} checked", counted(checked, "answer")),
                };
                let cells =
                    [judged.source.label(), &remark].map(|it| escape(it).replace('\n', " "));
                locked(&self.rows).push((verdict, cells));
                if verdict.is_failure() {
                    self.console.receive(event);
                }
            }
            Event::Finished(_) => {
                self.console.progress.finish();
                self.print();
            }
            _ => self.console.receive(event),
        }
    }
}

/// Why the one file that was named is not judged.
pub fn refusal(file: &LabelledFile, why: Unjudged) -> Error {
    let label = &file.label;
    Error(match why {
        Unjudged::OtherLanguage => {
            format!("{label} is not a .{} file", language::extensions().join(" or ."))
        }
        Unjudged::NotASolution => format!(
            "{label} has neither the method nor the class of a problem that its name or header gives"
        ),
        Unjudged::Unknown => format!(
            "{label} names no problem that the library or a collection has the statement of. Put the \
             problem's number or title in the file's name, or its link at the top; or bring in more \
             problems with `{}`",
            terminal::command(&["collection", "add", "DIR"])
        ),
        Unjudged::Refused(why) if why.contains(label) => why,
        Unjudged::Refused(why) => format!("{label}: {why}"),
    })
}

/// How many files of a folder were passed over, for each reason.
pub fn passed_over(reasons: &[Unjudged]) -> Option<String> {
    let words = |why: &Unjudged| match why {
        Unjudged::OtherLanguage => "in other languages",
        Unjudged::NotASolution => "with no solution",
        Unjudged::Unknown => "naming no known problem",
        Unjudged::Refused(_) => "that the judge cannot run",
    };
    let counts = reasons.iter().sorted().map(words).dedup_with_count();
    let counts = counts.map(|(count, words)| format!("{count} {words}")).join(", ");
    (!reasons.is_empty())
        .then(|| format!("passed over {}: {counts}", counted(reasons.len(), "file")))
}
