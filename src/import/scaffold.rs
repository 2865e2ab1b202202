//! Puts a new problem, or a new practice folder, on disk without overwriting anything.

use super::{Draft, cargo_test, statement};
use crate::base::error::{Context, Result, bail};
use crate::base::files::LabelledFile;
use crate::base::names;
use crate::language::{self, Language, editor};
use crate::store::fixture::Fixture;
use crate::store::project::Project;
use crate::store::settings;

/// Names that `problems/lib.rs` or Rust itself needs.
const RESERVED: [&str; 9] =
    ["lib", "mod", "nodes", "site_types", "choices", "std", "core", "self", "crate"];
const LONGEST_NAME: usize = 60;

/// The module for a name that the user typed.
pub fn module_name(typed: &str) -> Result<String> {
    let name = names::module(typed);
    if typed.contains(['/', '\\']) || typed.starts_with('.') {
        bail!("`{typed}` is a path; give a plain name, such as two_sum");
    }
    if RESERVED.contains(&names::snake_case(typed).as_str()) {
        bail!(
            "the name `{typed}` is reserved; choose another, such as {}_problem",
            names::snake_case(typed)
        );
    }
    if name.is_empty() || name.chars().count() > LONGEST_NAME {
        bail!("a problem's name needs 1 to {LONGEST_NAME} letters or digits, such as two_sum");
    }
    Ok(name)
}

/// The file that shows a problem of this name to be there already.
pub fn existing(project: &Project, name: &str) -> Option<LabelledFile> {
    let mut files = project.main_files(name).chain([project.fixture_of(name)]);
    files.find(|file| file.path.symlink_metadata().is_ok())
}

/// Writes a problem, whole or not at all, and gives the files.
pub fn create_problem(
    project: &Project,
    name: &str,
    draft: &Draft,
    language: &dyn Language,
) -> Result<Vec<LabelledFile>> {
    let solution = project.file(format!("problems/{name}.{}", language.extension()));
    let _lock = solution.lock_folder()?;
    if let Some(file) = existing(project, name) {
        bail!(
            "{} already exists and was kept; choose another name, or add cases with `judge add`",
            file.label
        );
    }
    let fixture = draft.fixture.to_json();
    Fixture::from_text(fixture.clone(), "the new fixture")?;
    let mut planned =
        vec![(solution, language.stub(&draft.entry)), (project.fixture_of(name), fixture)];
    let statement = project.statement_of(name);
    if !statement.path.exists() {
        let text = if draft.statement.trim().is_empty() {
            format!("# {name}")
        } else {
            statement::without_spoilers(&draft.statement)
        };
        planned.push((statement, format!("{}\n", text.trim())));
    }
    for (at, (file, text)) in planned.iter().enumerate() {
        if let Err(error) = file.create(text) {
            planned[..at].iter().for_each(|(written, _)| drop(std::fs::remove_file(&written.path)));
            return Err(error);
        }
    }
    editor::update(project)
        .context(format_args!("{name} was made, but is not yet in problems/lib.rs"))?;
    Ok(planned.into_iter().map(|(file, _)| file).collect())
}

/// A file that a command needs, and whether the command wrote it or found it there.
pub struct Placed {
    pub file: LabelledFile,
    pub is_new: bool,
}

pub(super) fn create_unless_there(file: LabelledFile, text: &str) -> Result<Placed> {
    let is_new = file.path.symlink_metadata().is_err();
    if is_new {
        file.create(text)?;
    }
    Ok(Placed { file, is_new })
}

/// Lays out a practice folder, and makes the language of this extension its own. Only a folder for
/// Rust gets the editor's files.
pub fn create_project(project: &Project, extension: Option<&str>) -> Result<Vec<Placed>> {
    let root = &project.root;
    let is_rust = extension
        .map_or_else(|| settings::language(project), |it| Ok(Some(it)))?
        .is_none_or(|it| it == language::DEFAULT.extension());
    let mut planned = if is_rust { editor::files(root) } else { Vec::new() };
    planned.extend(cargo_test::files(project, is_rust)?);
    planned.push((".gitignore", "/target\n*.snap.new\n".to_owned()));
    let lacks = |folder: &str| root.join(folder).symlink_metadata().is_err();
    planned.extend(lacks("fixtures").then(|| ("fixtures/.gitkeep", String::new())));
    planned.extend((!is_rust && lacks("problems")).then(|| ("problems/.gitkeep", String::new())));
    let files = planned.iter().map(|(name, text)| create_unless_there(project.file(*name), text));
    let mut files: Vec<_> = files.collect::<Result<_>>()?;
    let _lock = project.file("problems/lib.rs").lock_folder()?;
    if let Some(extension) = extension {
        settings::set_language(project, extension)?;
        files.push(Placed { file: settings::file(project), is_new: true });
    }
    editor::upgrade_manifest(project)?;
    editor::update(project)?;
    Ok(files)
}
