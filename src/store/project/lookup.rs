//! Which of a folder's problems the user means.

use super::{Project, is_ignored};
use crate::base::error::{Result, bail};
use crate::base::names;
use crate::store::fixture::Fixture;
use crate::store::library::{self, Item};

const LAST: &str = "last";

impl Project {
    /// The problem that the user means by `typed`.
    pub fn resolve(&self, typed: &str) -> Result<String> {
        if let Some(name) = self.lookup(typed)? {
            return Ok(name);
        }
        if let Some(Item { name, .. }) = library::called(typed) {
            bail!("no problem named `{typed}` here yet; start it with `judge practice {name}`");
        }
        let known = self.problem_names()?;
        bail!(
            "no problem named `{typed}`; {}",
            names::hint(typed, known.iter().map(String::as_str))
        )
    }

    /// By its name, as `last`, by what the library calls it, or by the start of its name.
    pub fn lookup(&self, typed: &str) -> Result<Option<String>> {
        let is_plain = |name: &str| !name.contains('/') && !is_ignored(name);
        for name in [typed.to_owned(), typed.replace('-', "_")] {
            if is_plain(&name) && self.fixture_of(&name).path.is_file() {
                return Ok(Some(name));
            }
        }
        let known = self.problem_names()?;
        let known_names = known.iter().map(String::as_str);
        let find = |name: &str| names::position(name, known_names.clone());
        if let Some(at) =
            find(typed).or_else(|| find(&names::module(typed)).filter(|_| is_plain(typed)))
        {
            return Ok(Some(known[at].clone()));
        }
        if typed == LAST {
            return self.last_saved();
        }
        match library::called(typed) {
            // So `house_robber` is never taken for the start of `house_robber_ii`.
            Some(item) => self.copy_of(item),
            None if is_plain(typed) => Ok(names::by_prefix(typed, known_names)?.map(str::to_owned)),
            None => Ok(None),
        }
    }

    pub fn last_saved(&self) -> Result<Option<String>> {
        let saved = |name: &String| {
            let files = self.files_of(name).ok()?;
            files.code_files().iter().chain([&files.fixture]).map(|file| file.saved()).max()?
        };
        Ok(self.problem_names()?.into_iter().max_by_key(saved))
    }

    /// The problem here that is this one of the library.
    pub fn copy_of(&self, item: &Item) -> Result<Option<String>> {
        let known = self.problem_names()?;
        let refers_to_it = |name: &&String| {
            let fixture = Fixture::load(&self.fixture_of(name));
            fixture.is_ok_and(|it| it.library.is_some_and(|name| name.text == item.name))
        };
        let namesake = known.iter().find(|name| *name == item.name);
        Ok(namesake.or_else(|| known.iter().find(refers_to_it)).cloned())
    }
}
