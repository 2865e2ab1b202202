//! Texts that only save time, such as generated tests. Those unused for longest make room for new ones.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use itertools::Itertools;

use super::Cache;
use crate::base::files::{self, MIB};

const MOST_BYTES: u64 = 256 * MIB;
/// Shows that a note was written whole.
const END: &str = "\nend\n";

impl Cache {
    pub fn recall(&self, name: &str) -> Option<String> {
        let path = self.notes().join(name);
        let mut text = fs::read_to_string(&path).ok()?;
        let _ = File::open(path).and_then(|file| file.set_modified(SystemTime::now()));
        text.truncate(text.strip_suffix(END)?.len());
        Some(text)
    }

    /// If it fails, the judge is only slower.
    pub fn remember(&self, name: &str, text: &str) {
        let write = || -> io::Result<()> {
            fs::create_dir_all(self.notes())?;
            let mut draft = tempfile::NamedTempFile::new_in(self.notes())?;
            [text, END].iter().try_for_each(|part| draft.write_all(part.as_bytes()))?;
            draft.persist(self.notes().join(name))?;
            self.trim_notes(MOST_BYTES)
        };
        let _ = write();
    }

    pub fn forget(&self, name: &str) {
        let _ = fs::remove_file(self.notes().join(name));
    }

    fn notes(&self) -> PathBuf {
        self.folder.join("notes")
    }

    fn trim_notes(&self, most_bytes: u64) -> io::Result<()> {
        let paths = self.notes().read_dir()?.flatten().map(|entry| entry.path());
        let notes = paths.filter_map(|path| Some((files::stamp(&path).ok()?, path)));
        let mut bytes = 0;
        for ((len, _), path) in notes.sorted_by_key(|((_, used), _)| Reverse(*used)) {
            bytes += len;
            if bytes > most_bytes {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_notes_unused_for_longest_go_first_and_a_torn_one_is_not_read() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::under(root.path());
        for (name, age) in [("used", 30), ("old", 20), ("new", 10)] {
            cache.remember(name, "12345");
            let then = SystemTime::now() - Duration::from_secs(age);
            File::open(cache.notes().join(name)).unwrap().set_modified(then).unwrap();
        }
        assert_eq!(cache.recall("used").unwrap(), "12345");
        cache.trim_notes(25).unwrap();
        assert_eq!(
            ["used", "old", "new"].map(|name| cache.recall(name).is_some()),
            [true, false, true]
        );
        fs::write(cache.notes().join("new"), "123").unwrap();
        assert_eq!(cache.recall("new"), None);
    }
}
