//! Reading the user's text files, and writing them so that nothing is ever lost.

use std::fs::{self, File, Permissions};
use std::io::{ErrorKind, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use tempfile::{NamedTempFile, TempDir};

use crate::base::error::{Context, Result, bail};

pub const MIB: u64 = 1 << 20;

/// What one kind of file may hold.
#[derive(Clone, Copy)]
pub struct FileKind {
    what: &'static str,
    pub bytes: u64,
    /// Elsewhere it is a sign of UTF-16 without its mark.
    may_hold_nul: bool,
}

pub const FIXTURE: FileKind = FileKind { what: "a fixture", bytes: 64 * MIB, may_hold_nul: false };
pub const SNAPSHOT: FileKind = FileKind { what: "a snapshot", may_hold_nul: true, ..FIXTURE };
pub const PAGE: FileKind = FileKind { what: "a page", bytes: 4 * MIB, may_hold_nul: false };
pub const SOURCE: FileKind =
    FileKind { what: "a source file", bytes: 4 * MIB, may_hold_nul: false };

impl FileKind {
    pub fn check(self, bytes: usize, label: &str) -> Result<()> {
        if bytes as u64 > self.bytes {
            let mib = self.bytes / MIB;
            bail!("{label}: over {mib} MiB, the limit for {}; make it smaller", self.what);
        }
        Ok(())
    }
}

/// A file, and the name by which messages call it.
#[derive(Clone, Debug, Default)]
pub struct LabelledFile {
    pub path: PathBuf,
    pub label: String,
}

/// Text, and the byte-order mark that its file had.
pub struct Text {
    pub text: String,
    mark: Option<&'static Encoding>,
}

impl Text {
    pub fn read(reader: impl Read, label: &str, kind: FileKind) -> Result<Self> {
        let mut bytes = Vec::new();
        reader.take(kind.bytes + 1).read_to_end(&mut bytes).context(label)?;
        kind.check(bytes.len(), label)?;
        let (text, _, is_malformed) = UTF_8.decode(&bytes);
        if is_malformed || !kind.may_hold_nul && text.contains('\0') {
            let line = text.split(['\u{fffd}', '\0']).next().unwrap_or("").split('\n').count();
            bail!("{label}:{line}: this is not UTF-8 text; save the file as UTF-8");
        }
        let mark = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        // Without a mark the bytes are the text, and a large fixture need not be copied.
        let text = if mark.is_some() {
            text.into_owned()
        } else {
            String::from_utf8(bytes).context(label)?
        };
        Ok(Self { text, mark })
    }

    /// The text in the encoding that it was read in.
    pub fn into_bytes(self) -> Vec<u8> {
        let marked = || format!("\u{feff}{}", self.text);
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked().encode_utf16().flat_map(bytes).collect();
        match self.mark {
            None => self.text.into_bytes(),
            Some(encoding) if encoding == UTF_16LE => utf16(u16::to_le_bytes),
            Some(encoding) if encoding == UTF_16BE => utf16(u16::to_be_bytes),
            Some(_) => marked().into_bytes(),
        }
    }
}

impl LabelledFile {
    /// A file that the user named on the command line.
    pub fn given(path: &Path) -> Self {
        Self { path: path.to_owned(), label: path.display().to_string() }
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.path)
    }

    pub fn extension(&self) -> &str {
        self.path.extension().and_then(|extension| extension.to_str()).unwrap_or("")
    }

    pub fn saved(&self) -> Option<std::time::SystemTime> {
        stamp(&self.path).ok().map(|(_, saved)| saved)
    }

    pub fn read(&self, kind: FileKind) -> Result<Text> {
        Text::read(File::open(&self.path).context(&self.label)?, &self.label, kind)
    }

    /// Writes a new file, whole or not at all. An existing file is an error.
    pub fn create(&self, text: &str) -> Result<()> {
        let write = || {
            fs::create_dir_all(folder_of(&self.path))?;
            let (draft, _folder) = draft_beside(&self.path, text.as_bytes())?;
            draft.persist_noclobber(&self.path).map_err(|failed| failed.error)
        };
        write().map(drop).context(format_args!("cannot write {}", self.label))
    }

    /// Replaces a file in one step, through any link, keeping its permissions. The caller holds
    /// the [folder's lock](Self::lock_folder).
    pub fn replace(&self, bytes: &[u8]) -> Result<()> {
        let write = || {
            let path = self.path.canonicalize()?;
            remove_old_drafts(&path);
            let (draft, _folder) = draft_beside(&path, bytes)?;
            draft.as_file().set_permissions(fs::metadata(&path)?.permissions())?;
            draft.persist(&path).map_err(|failed| failed.error)
        };
        write().map(drop).context(format_args!("cannot write {}", self.label))
    }

    /// Replaces a file of the judge's own, or makes it.
    pub fn write(&self, text: &str) -> Result<()> {
        if self.path.exists() { self.replace(text.as_bytes()) } else { self.create(text) }
    }

    /// Puts a new file in this one's place in one step. If this is a link, what it leads to is kept.
    pub fn supersede(&self, bytes: &[u8]) -> Result<()> {
        let write = || {
            let (draft, _folder) = draft_beside(&self.path, bytes)?;
            draft.persist(&self.path).map_err(|failed| failed.error)
        };
        write().map(drop).context(format_args!("cannot write {}", self.label))
    }

    /// It is no error if another judge was quicker.
    pub fn remove(&self) -> Result<()> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.context(format_args!("cannot remove {}", self.label)),
        }
    }

    /// Keeps other judges from editing the files of this folder until the result is dropped.
    /// The lock is on the folder because [`replace`](Self::replace) makes a new file.
    pub fn lock_folder(&self) -> Result<File> {
        lock(folder_of(&self.path)).context(format_args!("cannot lock {}", self.label))
    }
}

/// The judge's folder in one of the user's: that which the variable names, or else its usual one.
pub fn users_folder(variable: &str, usual: &str) -> Option<PathBuf> {
    let stated = std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(stated.or_else(|| Some(std::env::home_dir()?.join(usual)))?.join("offline-judge"))
}

pub fn lock(folder: &Path) -> std::io::Result<File> {
    let file = File::open(folder)?;
    file.lock()?;
    Ok(file)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn draft_prefix(path: &Path) -> String {
    format!(".draft-{}-", super::digest::digest(path.file_name()))
}

/// The draft is in a hidden folder that git ignores, so one that a killed judge leaves is not seen.
fn draft_beside(path: &Path, bytes: &[u8]) -> std::io::Result<(NamedTempFile, TempDir)> {
    let folder = TempDir::with_prefix_in(draft_prefix(path), folder_of(path))?;
    // Git takes no notice of anything called `.git`, nor of a folder that holds nothing else.
    let hidden = folder.path().join(".git");
    fs::create_dir(&hidden)?;
    let mut draft =
        tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(hidden)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_data()?;
    Ok((draft, folder))
}

fn remove_old_drafts(path: &Path) {
    let prefix = draft_prefix(path);
    for entry in folder_of(path).read_dir().into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// A file's length and when it was written, which a change to it changes.
pub type Stamp = (u64, std::time::SystemTime);

pub fn stamp(path: &Path) -> std::io::Result<Stamp> {
    let metadata = path.metadata()?;
    Ok((metadata.len(), metadata.modified()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_that_a_killed_judge_left_is_hidden_from_git_and_then_removed() {
        let folder = tempfile::tempdir().unwrap();
        let file = LabelledFile::given(&folder.path().join("p.json"));
        file.create("old").unwrap();
        let left = draft_beside(&file.path, b"half").unwrap();
        assert_eq!(left.0.path().parent(), Some(&*left.1.path().join(".git")));
        assert_eq!(left.1.path().read_dir().unwrap().count(), 1);
        std::mem::forget(left);
        file.replace(b"new").unwrap();
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
