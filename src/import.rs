//! Problems and cases from outside: copied pages, test folders, the browser extension and the
//! command line. Everything here only produces cases and files.

/// A regular expression that is compiled when it is first used.
macro_rules! pattern {
    ($pattern:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| crate::import::text::regex($pattern));
        &*PATTERN
    }};
}

pub mod append;
pub mod cargo_test;
pub mod companion;
mod draft;
mod drawing;
mod examples;
pub mod folder;
mod heading;
mod infer;
mod letter_case;
mod library;
mod limits;
mod many_answers;
mod named_files;
mod order;
mod page;
mod panel;
pub mod practice;
mod reading;
mod rules;
mod sample;
pub mod scaffold;
mod site;
mod starter;
pub mod statement;
mod text;
pub mod typed;
mod wiring;
mod wording;

use crate::base::error::Result;
use crate::judge::Contract;
use crate::store::fixture::{Case, Fixture};
pub use draft::{Draft, Origin};
use page::Page;
use panel::Unmarked;
use rules::Rules;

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
    /// A page's rules and limits, as keys of a fixture with their JSON.
    pub keys: Vec<(&'static str, String)>,
    /// An example gives its answer as "this or that".
    shows_alternatives: bool,
    /// An example was left out for no fault of the page.
    is_unsupported: bool,
}

/// The examples and rules of a page, for a problem that exists and has these cases.
pub fn of_page(page: Labelled, contract: &Contract, stored: &[Case]) -> Result<Imported> {
    // Programs' samples are headed just as a function's panel is.
    let unmarked = if contract.kind.is_text() { Unmarked::IsExample } else { Unmarked::IsPanel };
    let statement = text::normalise(page.text);
    let sections = Page::read(&statement, unmarked);
    // A program on a function's fixture has no signature to read the examples by.
    let mut imported = if contract.model.is_program() && !contract.kind.is_text() {
        examples::cases(&sections, &infer::function("solve", &sections.readings()))
    } else {
        examples::cases(&sections, &contract.model)
    };
    if !contract.model.is_program() {
        // The user's own cases may lie outside the rules, so the page's are asked first.
        let examples = if imported.cases.is_empty() { stored } else { &imported.cases };
        let rules = Rules::read(&statement, &contract.model, examples);
        if !rules.is_empty() {
            let mut fixture = Fixture::default();
            imported.notes.extend(rules.apply(&mut fixture));
            imported.keys = fixture.rule_keys();
        }
    }
    if imported.keys.is_empty() || !sections.examples.is_empty() {
        examples::require_some(&sections, &imported, page.label)?;
    }
    Ok(imported)
}

#[cfg(test)]
mod tests;
