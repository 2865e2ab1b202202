//! A case's insta snapshot: `tests/snapshots/PROBLEM/CASE.snap`, the main solution's answer.

use std::fmt::Write;

use super::fixture::Case;
use super::project::Project;
use crate::base::error::{Result, bail};
use crate::base::files::{self, LabelledFile};

/// The snapshot's file name without its ending. A case's name is text, so anything in it that
/// could mean something in a path is escaped.
pub fn name(case: &Case) -> String {
    let mut name = String::new();
    for c in case.name.chars() {
        match c {
            _ if c.is_alphanumeric() || !c.is_ascii() || c == '_' || c == '-' => name.push(c),
            _ => drop(write!(name, "%{:02X}", c as u32)),
        }
    }
    name
}

pub fn folder(project: &Project, problem: &str) -> LabelledFile {
    project.file(format!("tests/snapshots/{problem}"))
}

pub fn file(project: &Project, problem: &str, case: &Case) -> LabelledFile {
    project.file(format!("{}/{}.snap", folder(project, problem).label, name(case)))
}

/// The snapshot's text after insta's header, if there is a snapshot.
pub fn body(file: &LabelledFile) -> Result<Option<String>> {
    if !file.path.is_file() {
        return Ok(None);
    }
    let text = file.read(files::FIXTURE)?.text.replace("\r\n", "\n") + "\n";
    match text.strip_prefix("---").and_then(|rest| rest.split_once("\n---\n")) {
        Some((_, body)) => Ok(Some(body.trim_end().to_owned())),
        None => {
            bail!("{}:1: this is not an insta snapshot; delete it to record it again", file.label)
        }
    }
}
