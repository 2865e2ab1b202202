//! A folder's settings: `.judge/settings.json`. Keys of a later release are kept.

use serde_json::{Map, Value};

use super::project::Project;
use crate::base::error::{Context, Result, bail};
use crate::base::files::{self, LabelledFile};

const LANGUAGE: &str = "language";

pub fn file(project: &Project) -> LabelledFile {
    project.file(".judge/settings.json")
}

fn read(file: &LabelledFile) -> Result<Map<String, Value>> {
    if !file.path.exists() {
        return Ok(Map::new());
    }
    let example = format_args!("{} must be like {{\"{LANGUAGE}\": \"py\"}}", file.label);
    serde_json::from_str(&file.read(files::SOURCE)?.text).context(example)
}

/// The extension of the language that new files are in, if the folder has one of its own.
pub fn language(project: &Project) -> Result<Option<&'static str>> {
    let file = file(project);
    let Some(stated) = read(&file)?.remove(LANGUAGE) else { return Ok(None) };
    match project.extensions.iter().find(|extension| stated == **extension) {
        Some(extension) => Ok(Some(extension)),
        None => bail!(
            "{}: \"{LANGUAGE}\" is {stated}; make it one of {}",
            file.label,
            project.extensions.join(", ")
        ),
    }
}

pub fn set_language(project: &Project, extension: &str) -> Result<()> {
    let file = file(project);
    let mut settings = read(&file)?;
    settings.insert(LANGUAGE.to_owned(), extension.into());
    file.write(&format!("{:#}\n", Value::Object(settings)))
}
