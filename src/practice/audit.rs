//! Solutions outside any practice folder, each with the problem that its name or header gives.

use std::path::Path;
use std::sync::Arc;

use super::catalogue;
use crate::base::error::{Context, Error, Result};
use crate::base::files::{self, LabelledFile};
use crate::base::names;
use crate::import::{Draft, Labelled};
use crate::judge::{Problem, Workspace};
use crate::language;
use crate::store::collection::walk;
use crate::store::identity::Likeness;
use crate::store::identity::header::Header;
use crate::store::identity::path::Place;
use crate::store::project;

/// Why a file is not judged.
#[derive(Clone, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub enum Unjudged {
    OtherLanguage,
    NotASolution,
    /// It names no problem that the library or a collection has the statement of.
    Unknown,
    /// The judge cannot work with it, for this reason.
    Refused(String),
}

impl From<Error> for Unjudged {
    fn from(error: Error) -> Self {
        Self::Refused(error.0)
    }
}

/// The source files in and below a folder, in any language.
pub fn files_in(folder: &Path) -> Result<Vec<LabelledFile>> {
    let all = walk::folders(&folder.canonicalize().context(folder.display())?)?;
    let shown = if folder == Path::new(".") { Path::new("") } else { folder };
    let paths =
        all.iter().flat_map(|it| it.files.iter().map(|name| shown.join(&it.path).join(name)));
    let is_code = |file: &LabelledFile| language::of(file).is_ok() || project::is_foreign(file);
    Ok(paths.map(|path| LabelledFile::given(&path)).filter(is_code).collect())
}

/// The problem whose main solution the file is. The workspace is a detached one.
pub fn problem_of(workspace: &Arc<Workspace>, file: &LabelledFile) -> Result<Problem, Unjudged> {
    let language = language::of(file).map_err(|_| Unjudged::OtherLanguage)?;
    let text = file.read(files::SOURCE)?.text;
    let path = std::path::absolute(&file.path).unwrap_or_default();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let readings =
        Header::of_code(&text).readings_with(Place::of(files::folder_of(&path)).readings(&stem));
    if !language::declares_a_class(&text) {
        return Err(Unjudged::NotASolution);
    }
    let mut why = Unjudged::Unknown;
    let own = Some(Labelled { text: &text, label: &file.label });
    for (listed, likeness) in readings.iter().filter_map(|it| catalogue::find(workspace, it)) {
        match listed.draft(workspace, language, own) {
            Ok((name, draft)) if is_meant(&text, &draft, likeness) => {
                workspace.project.statement_of(&name).write(&draft.statement)?;
                return Ok(Problem::around(
                    workspace,
                    &name,
                    &draft.fixture,
                    draft.entry,
                    file.clone(),
                )?);
            }
            Ok(_) if why == Unjudged::Unknown => why = Unjudged::NotASolution,
            Err(error) if !matches!(why, Unjudged::Refused(_)) => why = error.into(),
            _ => {}
        }
    }
    Err(why)
}

/// A number alone may count anything, so then the code must have the problem's own method.
fn is_meant(code: &str, draft: &Draft, likeness: Likeness) -> bool {
    let has = |name: &str| names::is_mentioned(name, code);
    has(draft.entry.methods().first().map_or("", |it| &it.name))
        || likeness > Likeness::Number && draft.fixture.method.is_some() && has("Solution")
}
