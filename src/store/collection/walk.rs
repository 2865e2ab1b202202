//! The files in someone's folder of solutions, whatever else lies there.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::base::error::{Context, Result, bail};
use crate::base::text::grouped;

/// The largest public collections have a tenth as many.
const MOST_ENTRIES: usize = 500_000;
const TOOLS_FOLDERS: [&str; 4] = ["__pycache__", "node_modules", "site-packages", "target"];

pub struct Folder {
    /// The path is from the root of the walk.
    pub path: PathBuf,
    /// When a file was last made, removed or renamed in it.
    pub changed: Option<SystemTime>,
    /// The names of its regular files, in order.
    pub files: Vec<PathBuf>,
}

pub fn changed(folder: &Path) -> Option<SystemTime> {
    folder.metadata().and_then(|it| it.modified()).ok()
}

/// Every folder at or below a real path, in order, but for hidden ones and those that cannot be
/// read. A link is followed once, and only to a folder that is not in or above one that is walked.
pub fn folders(root: &Path) -> Result<Vec<Folder>> {
    root.read_dir().context(format_args!("cannot read the folder {}", root.display()))?;
    let (mut found, mut open, mut entries) = (Vec::new(), vec![PathBuf::new()], 0);
    let mut trees = HashSet::from([root.to_owned()]);
    while let Some(path) = open.pop() {
        let whole = root.join(&path);
        let (changed, mut files, mut below) = (changed(&whole), Vec::new(), Vec::new());
        for entry in whole.read_dir().into_iter().flatten().flatten() {
            entries += 1;
            if entries > MOST_ENTRIES {
                let (root, most) = (root.display(), grouped(MOST_ENTRIES));
                bail!("{root} holds over {most} files; name the folder that has the problems");
            }
            let name = entry.file_name();
            let Ok(mut kind) = entry.file_type() else { continue };
            if name.as_encoded_bytes().starts_with(b".")
                || TOOLS_FOLDERS.iter().any(|it| name == *it)
            {
                continue;
            }
            if kind.is_symlink() {
                let target = entry.path().canonicalize();
                let Ok((metadata, target)) = target.and_then(|it| Ok((fs::metadata(&it)?, it)))
                else {
                    continue;
                };
                kind = metadata.file_type();
                let overlaps =
                    |tree: &PathBuf| tree.starts_with(&target) || target.starts_with(tree);
                if kind.is_dir() && (trees.iter().any(overlaps) || !trees.insert(target)) {
                    continue;
                }
            }
            if kind.is_dir() {
                below.push(path.join(name));
            } else if kind.is_file() {
                files.push(name.into());
            }
        }
        files.sort();
        below.sort();
        open.extend(below.into_iter().rev());
        found.push(Folder { path, changed, files });
    }
    Ok(found)
}
