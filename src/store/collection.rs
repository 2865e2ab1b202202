//! Folders of other people's statements and solutions, which the user has added for the judge to
//! look problems up in. Nothing is ever written to one.

mod index;
pub mod registry;
pub mod walk;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

pub use index::{Census, Filed, Index};
use itertools::Itertools;

use super::identity::{Identity, Likeness};
use crate::base::cache::Cache;
use crate::base::error::Error;
use crate::base::files::LabelledFile;
use crate::base::markup;

#[derive(Default)]
pub struct Collections {
    indexes: Vec<Index>,
    /// Why each of the others cannot be used.
    pub errors: Vec<Error>,
}

/// A problem, with all that the collections have of it.
#[derive(Clone)]
pub struct Found {
    pub identity: Identity,
    /// Only a number speaks for it, and a number may count anything.
    pub is_by_number: bool,
    pub statements: Vec<LabelledFile>,
    /// The solutions and the documents that may quote some, each with its collection's position.
    pub files: Vec<(usize, LabelledFile)>,
}

impl Collections {
    /// The user's, each as it is now. `extensions` are those of the judge's languages.
    pub fn open(cache: &Cache, extensions: &[&str]) -> Self {
        let open = |root: PathBuf| Index::current(&root, cache, extensions);
        let (indexes, errors) = match registry::folders() {
            Ok(folders) => folders.into_iter().map(open).partition_result(),
            Err(error) => (Vec::new(), vec![error]),
        };
        Self { indexes, errors }
    }

    pub fn is_empty(&self) -> bool {
        self.indexes.is_empty()
    }

    fn all(&self) -> impl Iterator<Item = (usize, &Index, &Filed)> {
        let indexes = self.indexes.iter().enumerate();
        indexes.flat_map(|(at, index)| index.problems.iter().map(move |filed| (at, index, filed)))
    }

    pub fn with_statements(&self) -> impl Iterator<Item = &Filed> {
        self.all().map(|(.., filed)| filed).filter(|filed| !filed.statements.is_empty())
    }

    /// A statement settles which problem is meant, and may know it by names that find more files.
    pub fn find(&self, wanted: &Identity) -> Option<Found> {
        let rank = |(.., filed): (_, _, &'_ Filed)| {
            let likeness = wanted.likeness(&filed.identity)?;
            let is_named = likeness > Likeness::Number;
            let has_statement = !filed.statements.is_empty();
            Some((
                (is_named, has_statement, likeness, filed.identity.names.len()),
                filed.identity.clone(),
            ))
        };
        let ((is_named, ..), mut identity) =
            self.all().filter_map(rank).min_by_key(|(rank, _)| Reverse(*rank))?;
        identity.number = identity.number.or(wanted.number);
        let likeness = |filed: &Filed| identity.likeness(&filed.identity);
        let members = self.all().filter(|(.., filed)| likeness(filed).is_some());
        let members = members.sorted_by_key(|(.., filed)| Reverse(likeness(filed))).collect_vec();
        let (mut statements, mut files) = (Vec::new(), Vec::new());
        for &(at, index, filed) in &members {
            // A folder that is merely the 5th of its kind has a title of its own.
            if likeness(filed) > Some(Likeness::Number)
                || identity.names.is_empty()
                || filed.identity.names.is_empty()
            {
                statements.extend(filed.statements.iter().map(|path| index.file(path)));
            }
            files.extend(
                filed.others.iter().chain(&filed.statements).map(|path| (at, index.file(path))),
            );
        }
        let files = files.into_iter().unique_by(|(_, file)| file.path.clone()).collect();
        Some(Found { identity, is_by_number: !is_named, statements, files })
    }
}

fn extension_of(path: &Path) -> &str {
    path.extension().and_then(|it| it.to_str()).unwrap_or("")
}

fn is_document(path: &Path) -> bool {
    markup::is_markup(extension_of(path))
}
