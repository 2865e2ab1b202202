//! A case's insta snapshot: `tests/snapshots/PROBLEM/CASE.snap`, the main solution's answer.

use std::fmt::Write;

use super::fixture::Case;
use super::project::Project;
use crate::base::error::{Result, bail};
use crate::base::files::{self, LabelledFile};
use crate::model::value::quoted;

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

/// Where insta proposes a new text for a snapshot.
pub fn pending(file: &LabelledFile) -> LabelledFile {
    LabelledFile {
        path: file.path.with_extension("snap.new"),
        label: format!("{}.new", file.label),
    }
}

/// The description in the header of a snapshot whose body [`is_quoted`](Body::is_quoted).
pub const QUOTED: &str = "the output as a JSON string";

/// A snapshot's text after insta's header.
#[derive(PartialEq)]
pub struct Body {
    pub text: String,
    /// It is a program's output, written as a JSON string.
    pub is_quoted: bool,
}

impl Body {
    /// insta drops spaces of any script from the end of a snapshot, and passes over blank lines and
    /// `---` at its start. An output that this would change, or that is not plain text, is quoted.
    pub fn of_output(output: &str) -> Self {
        let text = output.trim_ascii_end().replace("\r\n", "\n");
        let is_quoted = text.ends_with(char::is_whitespace)
            || text.starts_with('\n')
            || text.starts_with("---\n")
            || text.contains(|c: char| c.is_control() && c != '\n' && c != '\t');
        Self { text: if is_quoted { quoted(&text) } else { text }, is_quoted }
    }
}

pub fn read(file: &LabelledFile) -> Result<Option<Body>> {
    if !file.path.is_file() {
        return Ok(None);
    }
    let text = file.read(files::SNAPSHOT)?.text.replace("\r\n", "\n") + "\n";
    let parts = text.strip_prefix("---").and_then(|rest| rest.split_once("\n---\n"));
    let Some((header, body)) = parts else {
        bail!("{}:1: this is not an insta snapshot; delete it to record it again", file.label)
    };
    let is_quoted = header.lines().any(|line| line.strip_prefix("description: ") == Some(QUOTED));
    Ok(Some(Body { text: body.trim_end().to_owned(), is_quoted }))
}
