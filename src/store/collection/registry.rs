//! The user's list of collections: `collections.json` among their settings. Keys of a later release
//! are kept.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::base::error::{Context, Error, Result, bail};
use crate::base::files::{self, LabelledFile};

#[derive(Default, Deserialize, Serialize)]
struct Registry {
    #[serde(default)]
    collections: Vec<Registered>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Deserialize, Serialize)]
struct Registered {
    path: PathBuf,
    #[serde(flatten)]
    others: Map<String, Value>,
}

fn file() -> Option<LabelledFile> {
    let folder = files::users_folder("XDG_CONFIG_HOME", ".config")?;
    Some(LabelledFile::given(&folder.join("collections.json")))
}

fn read(file: &LabelledFile) -> Result<Registry> {
    if !file.path.exists() {
        return Ok(Registry::default());
    }
    let example = r#"{"collections": [{"path": "/a/folder"}]}"#;
    let advice = format_args!("{} must be like {example}; mend or delete it", file.label);
    serde_json::from_str(&file.read(files::SOURCE)?.text).context(advice)
}

/// In the order in which they were added.
pub fn folders() -> Result<Vec<PathBuf>> {
    let registry = file().as_ref().map(read).transpose()?.unwrap_or_default();
    Ok(registry.collections.into_iter().map(|it| it.path).collect())
}

/// Adds a real path. It takes the place of a folder of the same name that is gone, which it gives.
pub fn add(folder: &Path) -> Result<Option<PathBuf>> {
    if folder.to_str().is_none() {
        bail!("the path {} is not UTF-8 text; rename the folder", folder.display());
    }
    edit(|all| {
        let has_moved =
            |it: &Registered| it.path.file_name() == folder.file_name() && !it.path.exists();
        if all.iter().any(|it| it.path == folder) {
            return Ok(None);
        }
        if let Some(moved) = all.iter_mut().find(|it| has_moved(it)) {
            return Ok(Some(std::mem::replace(&mut moved.path, folder.to_owned())));
        }
        all.push(Registered { path: folder.to_owned(), others: Map::new() });
        Ok(None)
    })
}

/// Removes the folder that the user means, which need not be there any more, and gives its path.
pub fn remove(typed: &Path) -> Result<PathBuf> {
    let whole = std::path::absolute(typed).unwrap_or_default();
    let parent = || Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?));
    let spellings = [typed.canonicalize().ok(), parent(), Some(whole.clone())];
    edit(|all| match all.iter().position(|it| spellings.contains(&Some(it.path.clone()))) {
        Some(at) => Ok(all.remove(at).path),
        None => {
            bail!("{} is not a collection; `judge collection list` shows them", typed.display())
        }
    })
}

fn edit<T>(change: impl FnOnce(&mut Vec<Registered>) -> Result<T>) -> Result<T> {
    let homeless = || Error("there is no home folder for settings; set XDG_CONFIG_HOME".into());
    let file = file().ok_or_else(homeless)?;
    std::fs::create_dir_all(file.folder()).context(format_args!("cannot write {}", file.label))?;
    let _lock = file.lock_folder()?;
    let mut registry = read(&file)?;
    let outcome = change(&mut registry.collections)?;
    file.write(&(serde_json::to_string_pretty(&registry).context(&file.label)? + "\n"))?;
    Ok(outcome)
}
