//! Builds, kept under `target/judge/SLOT/KEY/`.
//!
//! A slot is one thing that gets built again and again, such as a solution's file; the key hashes
//! everything that affects the build. A slot keeps its two newest builds, and a slot unused for a
//! month is removed. A lock on the slot lets one judge build while others wait for its result, and
//! a shared lock on a build keeps it while it is in use. A build that is damaged, or was made from
//! a file that has changed since, is made again.

mod notes;

use std::convert::Infallible;
use std::fs::{self, File};
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub use crate::base::digest::{digest, fingerprint};
use crate::base::error::{Context, Result};
use crate::base::{files, manifest};

const BUILDS_KEPT: usize = 2;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const DAYS_KEPT: u32 = 30;

#[derive(Clone)]
pub struct Cache {
    folder: PathBuf,
}

/// A finished build, which stays on disk at least as long as this value lives.
pub struct Build {
    pub folder: PathBuf,
    _in_use: File,
}

impl Cache {
    /// The cache of a folder. If that cannot be written to, it is a part of the user's.
    pub fn under(root: &Path) -> Self {
        let own = root.join("target/judge");
        let elsewhere = || Some(users_folder()?.join(format!("folder-{}", digest(root))));
        Self { folder: if is_writable(&own) { own } else { elsewhere().unwrap_or(own) } }
    }

    /// The cache that all the user's folders share, for what is large or slow to make. This one, for
    /// a user who has none that can be written to.
    pub fn for_the_user(&self) -> Self {
        users_folder().map_or_else(|| self.clone(), |folder| Self { folder })
    }

    /// The build for `key`, made by `make` in an empty folder unless it is already there.
    pub fn build(
        &self,
        slot: &str,
        key: impl Hash,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Build> {
        let make = |folder: &Path| make(folder).map(|()| Ok::<_, Infallible>(Vec::new()));
        let Ok(build) = self.try_build(slot, key, Path::new(""), make)?;
        Ok(build)
    }

    /// As [`build`](Self::build), where `make` may decline, which is no failure of the judge.
    /// Otherwise it gives the files that it read and `key` leaves out, as paths from `base`.
    pub fn try_build<E>(
        &self,
        slot: &str,
        key: impl Hash,
        base: &Path,
        make: impl FnOnce(&Path) -> Result<Result<Vec<PathBuf>, E>>,
    ) -> Result<Result<Build, E>> {
        let slot = self.folder.join(slot);
        let folder = slot.join(digest(key));
        let cannot = format!(
            "cannot use the build cache {}; delete it, make it writable, or set XDG_CACHE_HOME to a folder that is",
            self.folder.display()
        );
        fs::create_dir_all(&slot).context(&cannot)?;
        let slot_lock = files::lock(&slot).context(&cannot)?;
        let is_new = !manifest::is_current(&folder, base);
        if is_new {
            let draft = tempfile::tempdir_in(&slot).context(&cannot)?;
            // By the file system's clock, which is coarser than ours.
            let started = modified(draft.path()).unwrap_or_else(SystemTime::now);
            match make(draft.path())? {
                Ok(read) => manifest::write(draft.path(), base, read, started).context(&cannot)?,
                Err(declined) => return Ok(Err(declined)),
            }
            let _ = fs::remove_dir_all(&folder).or_else(|_| fs::remove_file(&folder));
            fs::rename(draft.keep(), &folder).context(&cannot)?;
        }
        let in_use = File::open(&folder).context(&cannot)?;
        in_use.lock_shared().context(&cannot)?;
        // The rest is tidying: if it fails, the cache is only larger or slower.
        let _ = in_use.set_modified(SystemTime::now());
        let _ = slot_lock.set_modified(SystemTime::now());
        if is_new {
            let _ = remove_builds(&slot, BUILDS_KEPT);
            let _ = self.sweep_daily();
        }
        Ok(Ok(Build { folder, _in_use: in_use }))
    }

    fn sweep_daily(&self) -> io::Result<()> {
        let age = |path: &Path| modified(path)?.elapsed().ok();
        let stamp = self.folder.join("swept");
        if age(&stamp).is_some_and(|age| age < DAY) {
            return Ok(());
        }
        fs::write(&stamp, "slots unused for a month were last removed when this was written\n")?;
        for slot in self.folder.read_dir()? {
            let slot = slot?.path();
            if age(&slot).is_some_and(|age| age > DAY * DAYS_KEPT) {
                let lock = File::open(&slot)?;
                if lock.try_lock().is_ok() {
                    remove_builds(&slot, 0)?;
                    let _ = fs::remove_dir(&slot);
                }
            }
        }
        Ok(())
    }
}

fn users_folder() -> Option<PathBuf> {
    files::users_folder("XDG_CACHE_HOME", ".cache").filter(|folder| is_writable(folder))
}

/// Whether files can be made in a folder or, if it is not there yet, where it would be.
fn is_writable(folder: &Path) -> bool {
    let nearest = folder.ancestors().find(|path| path.symlink_metadata().is_ok());
    nearest.is_some_and(|nearest| tempfile::tempfile_in(nearest).is_ok())
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// Removes all but the newest builds of a locked slot, and any draft that a killed judge left.
fn remove_builds(slot: &Path, kept: usize) -> io::Result<()> {
    let mut builds: Vec<_> = slot.read_dir()?.flatten().map(|entry| entry.path()).collect();
    builds.sort_by_cached_key(|path| std::cmp::Reverse(modified(path)));
    for build in builds.iter().skip(kept) {
        let lock = File::open(build)?;
        if lock.try_lock().is_ok() {
            fs::remove_dir_all(build).or_else(|_| fs::remove_file(build))?;
        }
    }
    Ok(())
}

/// Writes the files of a build.
pub fn write_files(folder: &Path, files: &[(&str, &str)]) -> Result<()> {
    files.iter().try_for_each(|(name, text)| {
        let path = folder.join(name);
        fs::write(&path, text).context(format_args!("cannot write {}", path.display()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build(cache: &Cache, slot: &str, key: u32) -> Build {
        cache.build(slot, key, |folder| write_files(folder, &[("made", "")])).unwrap()
    }

    fn age(path: &Path, days: u32) {
        File::open(path).unwrap().set_modified(SystemTime::now() - DAY * days).unwrap();
    }

    #[test]
    fn the_sweep_removes_only_what_is_old_and_unused() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::under(root.path());
        let theirs = root.path().join("target/debug");
        fs::create_dir_all(&theirs).unwrap();
        let in_use = build(&cache, "in_use", 0);
        let [old, recent] = ["old", "recent"].map(|slot| build(&cache, slot, 0).folder);
        for (slot, days) in [("in_use", 31), ("old", 31), ("recent", 29), ("../debug", 31)] {
            age(&cache.folder.join(slot), days);
        }
        build(&cache, "today", 0);
        assert!(old.is_dir(), "it was swept less than a day ago");
        age(&cache.folder.join("swept"), 2);
        build(&cache, "today", 1);
        assert!(!cache.folder.join("old").exists());
        assert!(in_use.folder.join("made").is_file() && recent.join("made").is_file());
        assert!(theirs.is_dir());
    }
}
