//! `judge list`

use super::Status;
use crate::base::error::Result;
use crate::base::names::counted;
use crate::base::text;
use crate::judge::{Problem, Workspace};
use crate::report::terminal;

pub fn list() -> Result<Status> {
    let workspace = Workspace::find()?;
    let (mut rows, mut errors) = (Vec::new(), Vec::new());
    for name in workspace.problem_names()? {
        match Problem::load(&workspace, &name) {
            Ok(problem) => rows.push(row(&problem)),
            Err(error) => errors.push(error),
        }
    }
    match (rows.is_empty(), errors.is_empty()) {
        (false, _) => terminal::say_plain(text::table(&rows)),
        (true, true) => terminal::say(format!(
            "no problems yet; make one with `{}`",
            terminal::command(&["new", "NAME"])
        )),
        (true, false) => {}
    }
    for (file, reason) in workspace.passed_over(None)? {
        terminal::remark(format!("skipped {}: {reason}", file.label));
    }
    errors.iter().for_each(terminal::complain);
    Ok(if errors.is_empty() { Status::Accepted } else { Status::Failed })
}

fn row(problem: &Problem) -> Vec<String> {
    let cases = &problem.fixture.cases;
    let mut count = counted(cases.len(), "case");
    if let extra @ 1.. = cases.iter().filter(|case| case.extra).count() {
        count += &format!(" ({extra} extra)");
    }
    let stems: Vec<_> = problem.files.solutions.iter().map(|source| source.stem.as_str()).collect();
    vec![
        problem.name().to_owned(),
        count,
        stems.join(", "),
        problem.fixture.title.clone().unwrap_or_default(),
    ]
}
