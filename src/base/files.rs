//! Reading the user's text files, and writing them so that nothing is ever lost.

use std::fs::{self, File, Permissions};
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use tempfile::NamedTempFile;

use crate::base::error::{Context, Result, bail};

pub const MIB: u64 = 1 << 20;

/// The most that one kind of file may hold.
#[derive(Clone, Copy)]
pub struct SizeLimit {
    what: &'static str,
    pub bytes: u64,
}

pub const FIXTURE: SizeLimit = SizeLimit { what: "a fixture", bytes: 64 * MIB };
pub const PAGE: SizeLimit = SizeLimit { what: "a page", bytes: 4 * MIB };
pub const SOURCE: SizeLimit = SizeLimit { what: "a source file", bytes: 4 * MIB };

impl SizeLimit {
    pub fn check(self, bytes: usize, label: &str) -> Result<()> {
        if bytes as u64 > self.bytes {
            let mib = self.bytes / MIB;
            bail!("{label}: over {mib} MiB, the limit for {}; make it smaller", self.what);
        }
        Ok(())
    }
}

/// A file, and the name by which messages call it.
#[derive(Clone, Debug)]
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
    pub fn read(reader: impl Read, label: &str, limit: SizeLimit) -> Result<Self> {
        let mut bytes = Vec::new();
        reader.take(limit.bytes + 1).read_to_end(&mut bytes).context(label)?;
        limit.check(bytes.len(), label)?;
        let (text, _, is_malformed) = UTF_8.decode(&bytes);
        if is_malformed || text.contains('\0') {
            let line = text.split(['\u{fffd}', '\0']).next().unwrap_or("").split('\n').count();
            bail!("{label}:{line}: this is not UTF-8 text; save the file as UTF-8");
        }
        let mark = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        Ok(Self { text: text.into_owned(), mark })
    }

    /// The text in the encoding that it was read in.
    pub fn to_bytes(&self) -> Vec<u8> {
        let marked = || format!("\u{feff}{}", self.text);
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked().encode_utf16().flat_map(bytes).collect();
        match self.mark {
            None => self.text.clone().into_bytes(),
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

    pub fn extension(&self) -> &str {
        self.path.extension().and_then(|extension| extension.to_str()).unwrap_or("")
    }

    pub fn read(&self, limit: SizeLimit) -> Result<Text> {
        Text::read(File::open(&self.path).context(&self.label)?, &self.label, limit)
    }

    /// Writes a new file, whole or not at all. An existing file is an error.
    pub fn create(&self, text: &str) -> Result<()> {
        let write = || {
            fs::create_dir_all(folder_of(&self.path))?;
            let draft = draft_beside(&self.path, text.as_bytes())?;
            draft.persist_noclobber(&self.path).map_err(|failed| failed.error)
        };
        write().map(drop).context(format_args!("cannot write {}", self.label))
    }

    /// Replaces a file in one step, through any link, keeping its permissions.
    pub fn replace(&self, bytes: &[u8]) -> Result<()> {
        let write = || {
            let path = self.path.canonicalize()?;
            let draft = draft_beside(&path, bytes)?;
            draft.as_file().set_permissions(fs::metadata(&path)?.permissions())?;
            draft.persist(&path).map_err(|failed| failed.error)
        };
        write().map(drop).context(format_args!("cannot write {}", self.label))
    }

    /// Keeps other judges from editing the files of this folder until the result is dropped.
    /// The lock is on the folder because [`replace`](Self::replace) makes a new file.
    pub fn lock_folder(&self) -> Result<File> {
        lock(folder_of(&self.path)).context(format_args!("cannot lock {}", self.label))
    }
}

pub fn lock(folder: &Path) -> std::io::Result<File> {
    let file = File::open(folder)?;
    file.lock()?;
    Ok(file)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// The draft's name starts with a dot, so one that a killed judge leaves behind is ignored.
fn draft_beside(path: &Path, bytes: &[u8]) -> std::io::Result<NamedTempFile> {
    let mut draft = tempfile::Builder::new()
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder_of(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_data()?;
    Ok(draft)
}
