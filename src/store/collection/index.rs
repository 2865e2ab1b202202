//! Which files of one collection are about which problem. The index is kept in the cache, and is
//! made again once any folder has changed, as each does in which `git pull` touches a file.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;
use memchr::memmem;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::walk::{self, Folder};
use super::{extension_of, is_document};
use crate::base::cache::{self, Cache};
use crate::base::error::{Result, bail};
use crate::base::files::{self, LabelledFile};
use crate::base::parallel;
use crate::store::fixture::Difficulty;
use crate::store::identity::Identity;
use crate::store::identity::header::{self, Header};
use crate::store::identity::path::Place;

/// A statement's first example is within so many bytes of its start.
const STATEMENT_BYTES: usize = 16 << 10;
const EXAMPLE_WORDS: [&str; 2] = ["Output", "输出"];

#[derive(Deserialize, Serialize)]
pub struct Index {
    root: PathBuf,
    folders: Vec<(StoredPath, Option<SystemTime>)>,
    pub(super) problems: Vec<Filed>,
    /// How many solutions' files name no problem.
    unnamed: usize,
}

/// The files that are known by one name.
#[derive(Default, Deserialize, Serialize)]
pub struct Filed {
    pub identity: Identity,
    pub topics: Vec<String>,
    pub difficulty: Option<Difficulty>,
    pub(super) statements: Vec<StoredPath>,
    pub(super) others: Vec<StoredPath>,
}

/// What a collection has.
pub struct Census {
    pub problems: usize,
    pub with_statements: usize,
    /// How many files there are of each extension.
    pub solutions: BTreeMap<String, usize>,
    pub unnamed: usize,
}

/// A path from the root. One that is not text is a NUL, and then a character for each byte.
#[derive(Clone, Deserialize, Eq, Hash, PartialEq, Serialize)]
pub struct StoredPath(String);

impl StoredPath {
    fn of(path: PathBuf) -> Self {
        let escaped =
            |path: OsString| [0].into_iter().chain(path.into_vec()).map(char::from).collect();
        Self(path.into_os_string().into_string().unwrap_or_else(escaped))
    }

    fn below(&self, root: &Path) -> PathBuf {
        match self.0.strip_prefix('\0') {
            Some(bytes) => root.join(OsString::from_vec(bytes.chars().map(|c| c as u8).collect())),
            None => root.join(&self.0),
        }
    }
}

/// One file, as the index sees it.
struct Sighting {
    path: StoredPath,
    readings: Vec<Identity>,
    /// Only a statement has one.
    header: Option<Header>,
}

impl Index {
    pub fn current(root: &Path, cache: &Cache, extensions: &[&str]) -> Result<Self> {
        if !root.is_dir() {
            let cure = "add it where it is now with `judge collection add`, or remove it";
            bail!("the collection {} is gone; {cure}", root.display());
        }
        let kept = cache.recall(&Self::note(root)).and_then(|it| serde_json::from_str(&it).ok());
        kept.filter(Self::is_current).map_or_else(|| Self::make(root, cache, extensions), Ok)
    }

    /// Another judge may read names in another way.
    fn note(root: &Path) -> String {
        let judge = std::env::current_exe().and_then(|judge| files::stamp(&judge)).ok();
        cache::digest(("collection", root, judge))
    }

    fn is_current(&self) -> bool {
        let is_as_it_was =
            |(path, then): &(StoredPath, _)| walk::changed(&path.below(&self.root)) == *then;
        let parts = self.folders.chunks(256).collect_vec();
        !parallel::map(&parts, |part| part.iter().all(is_as_it_was)).contains(&false)
    }

    fn make(root: &Path, cache: &Cache, extensions: &[&str]) -> Result<Self> {
        let (folders, top) = (walk::folders(root)?, Place::of_root(root));
        let sightings = parallel::map(&folders, |folder| sightings(root, &top, folder, extensions));
        let folders = folders.into_iter().map(|it| (StoredPath::of(it.path), it.changed)).collect();
        let mut index = Self { root: root.to_owned(), folders, problems: Vec::new(), unnamed: 0 };
        let mut places = FxHashMap::default();
        for Sighting { path, readings, header } in sightings.into_iter().flatten() {
            index.unnamed += usize::from(readings.is_empty() && !is_document(Path::new(&path.0)));
            for identity in readings {
                let key =
                    (identity.site().to_owned(), identity.number, identity.names.first().cloned());
                let at = *places.entry(key).or_insert(index.problems.len());
                index.problems.resize_with(index.problems.len().max(at + 1), Filed::default);
                index.problems[at].add(&identity, path.clone(), header.as_ref());
            }
        }
        serde_json::to_string(&index)
            .iter()
            .for_each(|text| cache.remember(&Self::note(root), text));
        Ok(index)
    }

    pub(super) fn file(&self, path: &StoredPath) -> LabelledFile {
        LabelledFile::given(&path.below(&self.root))
    }

    pub fn census(&self) -> Census {
        let is_code = |path: &&StoredPath| !is_document(Path::new(&path.0));
        let (mut problems, mut code) = (FxHashMap::default(), HashSet::new());
        // A file that is filed twice counts once, under a number if it has one.
        for filed in self.problems.iter().sorted_by_key(|it| it.identity.number.is_none()) {
            let Identity { number, names, .. } = &filed.identity;
            let new_files =
                filed.others.iter().filter(is_code).filter(|&it| code.insert(it)).count();
            if new_files + filed.statements.len() > 0 {
                let key =
                    (filed.identity.site(), number, names.first().filter(|_| number.is_none()));
                *problems.entry(key).or_insert(false) |= !filed.statements.is_empty();
            }
        }
        let extensions = code.iter().map(|path| extension_of(Path::new(&path.0))).counts();
        Census {
            problems: problems.len(),
            with_statements: problems.values().filter(|&&has| has).count(),
            solutions: extensions.into_iter().map(|(it, count)| (it.to_owned(), count)).collect(),
            unnamed: self.unnamed,
        }
    }
}

impl Filed {
    fn add(&mut self, identity: &Identity, path: StoredPath, header: Option<&Header>) {
        self.identity.learn(identity);
        let Some(header) = header else { return self.others.push(path) };
        self.statements.push(path);
        self.topics.extend(header.topics.iter().cloned());
        self.difficulty = self.difficulty.or(header.difficulty);
    }
}

fn sightings(root: &Path, top: &Place, folder: &Folder, extensions: &[&str]) -> Vec<Sighting> {
    let place =
        folder.path.iter().fold(top.clone(), |above, name| above.enter(&name.to_string_lossy()));
    let sighting = |name: &PathBuf| {
        let path = folder.path.join(name);
        let mut readings = place.readings(&name.file_stem().unwrap_or_default().to_string_lossy());
        let mut header = None;
        if is_document(name) {
            let text = start_of(&root.join(&path), STATEMENT_BYTES);
            let has = |word: &&str| memmem::find(text.as_bytes(), word.as_bytes()).is_some();
            header = EXAMPLE_WORDS.iter().any(has).then(|| Header::of_statement(&text));
            header.iter().for_each(|header| heed(&mut readings, header.identity()));
        } else if !readings.first().is_some_and(|it| it.number.is_some() && !it.names.is_empty()) {
            let header = Header::of_code(&start_of(&root.join(&path), header::BYTES));
            readings = Header { title: None, ..header }.readings_with(readings);
        }
        Sighting { path: StoredPath::of(path), readings, header }
    };
    let is_ours = |name: &&PathBuf| is_document(name) || extensions.contains(&extension_of(name));
    folder.files.iter().filter(is_ours).map(sighting).collect()
}

/// A statement's own word on its problem adds to the reading of its path that agrees, or else
/// takes their place.
fn heed(readings: &mut Vec<Identity>, stated: Identity) {
    if stated.is_empty() {
        return;
    }
    let agrees = |it: &Identity| {
        it.number.is_none() || it.number == stated.number || stated.number.is_none()
    };
    let mut identity = readings.drain(..).find(agrees).unwrap_or_default();
    identity.site = stated.site.clone().or(identity.site);
    identity.learn(&stated);
    readings.push(identity);
}

/// Nothing, for a file that cannot be read.
fn start_of(path: &Path, bytes: usize) -> String {
    let mut start = Vec::with_capacity(bytes);
    let _ = File::open(path).and_then(|file| file.take(bytes as u64).read_to_end(&mut start));
    encoding_rs::UTF_8.decode(&start).0.into_owned()
}
