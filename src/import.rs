//! Problems and cases from outside: copied pages, test folders, the browser extension and the
//! command line. Everything here only produces cases and files.

pub mod append;
pub mod companion;
mod examples;
pub mod folder;
mod heading;
mod infer;
mod page;
mod reading;
pub mod scaffold;
mod starter;
pub mod typed;
mod wording;

use crate::base::error::{Context, Result, bail};
use crate::judge::Contract;
use crate::model::signature::{Entry, Method, Param};
use crate::model::types::Type;
use crate::store::fixture::{Case, Fixture};
use page::Page;

/// A problem that is not yet on disk.
pub struct Draft {
    pub statement: String,
    pub entry: Entry,
    pub origin: Origin,
    pub fixture: Fixture,
    /// Whatever was left out or assumed.
    pub notes: Vec<String>,
    pub has_many_answers: bool,
}

/// Where a draft's entry point came from.
#[derive(Clone, Copy)]
pub enum Origin {
    /// In the language of this name.
    Starter(&'static str),
    Examples,
    Placeholder,
}

/// A text, and what to call it in messages.
#[derive(Clone, Copy)]
pub struct Labelled<'a> {
    pub text: &'a str,
    pub label: &'a str,
}

/// Cases from a page or a folder.
#[derive(Default)]
pub struct Imported {
    pub cases: Vec<Case>,
    /// Whatever was left out or assumed.
    pub notes: Vec<String>,
    /// An example gives its answer as "this or that".
    shows_alternatives: bool,
}

impl Draft {
    /// Reads a copied page, starter code, both or neither. `name` is the problem's module.
    pub fn read(name: &str, page: Option<Labelled>, starter: Option<Labelled>) -> Result<Self> {
        let statement = page.map_or(String::new(), |page| page::normalise(page.text));
        let declared =
            starter::find(&starter.map_or(statement.clone(), |s| page::normalise(s.text)));
        if let (Some(Labelled { label, .. }), None) = (starter, &declared) {
            bail!("{label}: no signature found; looked for a Rust `fn` or a Python `def`");
        }
        let mut fixture = Fixture::default();
        let sections = Page::read(&statement);
        let (entry, origin) = match declared {
            Some((declared, language)) => {
                if let Some(method) = declared.methods().first() {
                    method.require_supported().context("the starter code")?;
                }
                if let Entry::Function { method, .. } = &declared {
                    fixture.method = Some(method.name.clone());
                }
                (infer::completed(declared, &sections), Origin::Starter(language))
            }
            None if page.is_some() => (infer::guessed(name, &sections), Origin::Examples),
            None => (placeholder(), Origin::Placeholder),
        };
        let imported = page.map(|page| examples::cases(&sections, &entry, page.label));
        let Imported { cases, mut notes, shows_alternatives } =
            imported.transpose()?.unwrap_or_default();
        fixture.cases = cases;
        let wording = wording::Wording::of(&statement);
        wording.apply(&entry, &mut fixture, &mut notes);
        let has_many_answers = shows_alternatives || wording.allows_many_answers();
        Ok(Self { statement, entry, origin, fixture, notes, has_many_answers })
    }
}

fn placeholder() -> Entry {
    Entry::function(Method::new("solve", vec![Param::new("n", Type::I32)], Type::I32), None)
}

/// The examples of a page as cases for a problem that exists.
pub fn cases_of_page(page: Labelled, contract: &Contract) -> Result<Imported> {
    let sections = Page::read(&page::normalise(page.text));
    // A program on a function's fixture has no signature to read the examples by.
    if contract.model.is_program() && !contract.kind.is_text() {
        let guessed = infer::function("solve", &sections.readings());
        return examples::cases(&sections, &guessed, page.label);
    }
    examples::cases(&sections, &contract.model, page.label)
}

#[cfg(test)]
mod tests;
