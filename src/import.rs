//! Problems and cases from outside: copied pages, test folders, the browser extension and the
//! command line. Everything here only produces cases and files.

pub mod append;
pub mod companion;
mod draft;
mod drawing;
mod examples;
pub mod folder;
mod heading;
mod infer;
mod letter_case;
mod limits;
mod named_files;
mod page;
mod panel;
mod reading;
mod sample;
pub mod scaffold;
mod site;
mod starter;
mod text;
pub mod typed;
mod wording;

use crate::base::error::Result;
use crate::judge::Contract;
use crate::store::fixture::Case;
pub use draft::{Draft, Origin};
use page::Page;
use panel::Unmarked;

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

/// The examples of a page as cases for a problem that exists.
pub fn cases_of_page(page: Labelled, contract: &Contract) -> Result<Imported> {
    // Programs' samples are headed just as a function's panel is.
    let unmarked = if contract.kind.is_text() { Unmarked::IsExample } else { Unmarked::IsPanel };
    let sections = Page::read(&text::normalise(page.text), unmarked);
    // A program on a function's fixture has no signature to read the examples by.
    let imported = if contract.model.is_program() && !contract.kind.is_text() {
        examples::cases(&sections, &infer::function("solve", &sections.readings()))
    } else {
        examples::cases(&sections, &contract.model)
    };
    examples::require_some(&sections, &imported, page.label)?;
    Ok(imported)
}

#[cfg(test)]
mod tests;
