//! The solutions that the collections have for a problem, as files and as code in their documents.

use itertools::Itertools;

use super::Workspace;
use crate::base::cache;
use crate::base::files::{self, LabelledFile};
use crate::base::markup;
use crate::language::{self, Language};
use crate::store::collection::Found;
use crate::store::project::Source;

/// A wrong guess at a problem's number can bring in any number of files.
const MOST_FILES: usize = 64;

pub struct Collected {
    pub source: Source,
    pub text: String,
    pub language: &'static dyn Language,
    /// The position of its collection.
    pub collection: usize,
}

impl Workspace {
    /// Those that can be read, without copies. A collection's documents count where it has no file.
    pub fn solutions_of(&self, found: &Found) -> Vec<Collected> {
        let read = |collection: usize, file: LabelledFile| {
            let (language, text) = (language::of(&file).ok()?, file.read(files::SOURCE).ok()?.text);
            Some(Collected { source: Source::collected(file), text, language, collection })
        };
        let listed = || found.files.iter().take(MOST_FILES);
        let mut all = listed().filter_map(|(at, file)| read(*at, file.clone())).collect_vec();
        let lacking = listed().filter(|(at, _)| all.iter().all(|it| it.collection != *at));
        for (at, document) in lacking.collect_vec() {
            all.extend(
                self.quoted_in(document).into_iter().flatten().filter_map(|it| read(*at, it)),
            );
        }
        all.into_iter().unique_by(|it| it.text.split_whitespace().join(" ")).collect()
    }

    /// A document's blocks of code in the judge's languages, as files in the cache.
    fn quoted_in(&self, document: &LabelledFile) -> Option<Vec<LabelledFile>> {
        let extension = Some(document.extension()).filter(|it| markup::is_markup(it))?;
        let code = language::found::quoted_in(&document.read(files::PAGE).ok()?.text, extension);
        let code = code.iter().take(MOST_FILES).zip(1..);
        let code = code
            .map(|((language, text), at)| (format!("{at}.{}", language.extension()), text))
            .collect_vec();
        let code = code.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect_vec();
        let slot = format!("quoted-{}", cache::digest(&document.path));
        let build =
            self.tools.cache().build(&slot, &code, |it| cache::write_files(it, &code)).ok()?;
        let file = |(&(name, _), at): (&(&str, &str), usize)| LabelledFile {
            path: build.folder.join(name),
            label: format!("{} (block {at})", document.label),
        };
        Some(code.iter().zip(1..).map(file).collect())
    }
}
