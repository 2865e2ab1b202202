//! Drafts from the library: of one of its problems, and of a page that turns out to be one.

use std::sync::Arc;

use super::{Draft, Origin, rules, statement};
use crate::base::error::Result;
use crate::base::names;
use crate::judge::{Problem, Workspace};
use crate::language::Language;
use crate::model::case::Input;
use crate::model::signature::{Entry, method_at};
use crate::store::fixture::{Fixture, Stated};
use crate::store::library::{self, Card, Item};

impl Draft {
    /// With the site's signature in this language, and nothing that gives the solution away.
    pub fn of_library(
        workspace: &Arc<Workspace>,
        item: &Item,
        language: &dyn Language,
    ) -> Result<Self> {
        let problem = Problem::of_library(workspace, item)?;
        let mut entry = problem.require_contract()?.model.clone();
        let has_checker = problem.files.checker.is_some();
        let mut fixture = problem.fixture;
        if let (Entry::Function { method, .. }, Some(spelling)) = (&mut entry, &fixture.method) {
            method.name.clone_from(spelling);
        }
        item.starter(language.extension()).inspect(|code| respell(&mut entry, language, code));
        fixture.cases.retain(|case| !case.extra && (has_checker || case.expected.is_some()));
        fixture.library = Some(Stated::new(item.name));
        if fixture.languages.is_empty() {
            fixture.languages = rules::allowances();
        }
        let (statement, notes) = (item.statement().to_owned(), Vec::new());
        Ok(Self { statement, entry, origin: Origin::Library, fixture, notes })
    }

    /// If the page is a library problem, takes the library's rules in place of those that were read.
    pub fn join_library(
        &mut self,
        workspace: &Arc<Workspace>,
        name: &str,
        language: &dyn Language,
    ) -> Result<()> {
        let Some(card) = identify(&self.statement, name) else { return Ok(()) };
        let known = Self::of_library(workspace, card.item, language)?;
        if !self.is_asked_as(&known) {
            return Ok(());
        }
        if !matches!(self.origin, Origin::Starter(_)) {
            (self.entry, self.origin) = (known.entry, known.origin);
        }
        let cases = std::mem::take(&mut self.fixture.cases);
        self.fixture = known.fixture;
        // With topics, it would be a problem whose main solution `practice` may set aside.
        (self.fixture.cases, self.fixture.topics) = (cases, Vec::new());
        self.notes.clear();
        Ok(())
    }

    /// Whether both take the same inputs by the same names.
    fn is_asked_as(&self, other: &Self) -> bool {
        let method = |draft: &Self| draft.entry.methods().first().map(|method| method.name.clone());
        let has_same_method =
            method(self).zip(method(other)).is_some_and(|(a, b)| names::same(&a, &b));
        let keys = |fixture: &Fixture| match fixture.first_input()? {
            Input::Named(fields) => {
                Some(fields.iter().map(|(key, _)| names::snake_case(key)).collect::<Vec<_>>())
            }
            _ => None,
        };
        match (keys(&self.fixture), keys(&other.fixture)) {
            (Some(own), Some(others)) => {
                own == others && (has_same_method || !matches!(self.origin, Origin::Starter(_)))
            }
            _ => has_same_method,
        }
    }
}

/// Many problems share a signature, and a page may link to others, so its title comes first.
fn identify(page: &str, name: &str) -> Option<&'static Card> {
    let cards = || library::cards().iter();
    let title = statement::title(page).unwrap_or_default();
    let (number, title) = names::numbered(&title);
    if number.is_some() {
        return cards().find(|card| card.number == number);
    }
    let link =
        pattern!(r"(?m)^\W*(?:(?i:source|link|链接)\W*)?https://leetcode[\w.-]*/problems/([\w-]+)");
    let slug = page.contains("/problems/").then(|| link.captures(page)).flatten();
    let is_called = |typed: &str| cards().find(|card| !typed.is_empty() && card.is_called(typed));
    match (is_called(title), slug) {
        (Some(card), _) => Some(card),
        (None, Some(slug)) => is_called(&slug[1]),
        (None, None) => is_called(name).filter(|_| title.is_empty() || !title.is_ascii()),
    }
}

/// Gives the entry's types the spelling that they have in the starter code.
fn respell(entry: &mut Entry, language: &dyn Language, code: &str) {
    let declared: Vec<_> =
        language.starter(code).classes.into_iter().flat_map(|it| it.methods).collect();
    for method in entry.methods_mut() {
        let Some(at) = method_at(&declared, &method.name) else { continue };
        method.written.clone_from(&declared[at].written);
        for (param, theirs) in method.params.iter_mut().zip(&declared[at].params) {
            param.written.clone_from(&theirs.written);
        }
    }
}
