//! A page's rules for the input, as `constraints` that the judge can check and `unread` ones that
//! it cannot. No rule is dropped, and none is kept that an example breaks.

mod alphabet;
mod bounds;
mod claim;
mod comparison;
mod description;
mod lexicon;
mod names;
mod notation;
mod powers;
mod promise;
mod property;
mod section;
mod sentence;
mod settle;
mod sizes;
mod subject;
mod term;
mod token;
mod wired;

use crate::generate::naming;
use crate::model::limits::LimitChanges;
use crate::model::signature::Entry;
use crate::model::wiring::Wiring;
use crate::store::fixture::{Case, Fixture, Stated};
use claim::Claim;
use names::Names;
use section::{MOST_RULES, Sections};

/// The sites that set functions allow the slower languages about this much.
pub fn allowances() -> Vec<(String, LimitChanges)> {
    let allowance = |(extension, time_ms, memory_mb): (&str, _, _)| {
        (extension.to_owned(), LimitChanges { time_ms: Some(time_ms), memory_mb: Some(memory_mb) })
    };
    [("py", 10_000, 1024), ("java", 4000, 512)].map(allowance).into()
}

#[derive(Default)]
pub struct Rules {
    pub constraints: Vec<String>,
    /// In the page's words.
    pub unread: Vec<String>,
    pub notes: Vec<String>,
}

impl Rules {
    /// The rules of a function's or a design class's page, held against its examples.
    pub fn read(page: &str, entry: &Entry, examples: &[Case]) -> Self {
        let (wiring, entry) = (entry.wiring(), &entry.as_in_cases());
        let claims = claims(&wired::in_plain_terms(page, wiring), entry, wiring, examples);
        let mut rules = settle::against_examples(claims, entry, examples);
        rules.unread.retain(|wording| !wired::is_kept_anyway(wording, wiring));
        if !rules.constraints.is_empty() {
            rules.constraints.extend(naming::rules_of(entry));
        }
        rules
    }

    pub fn is_empty(&self) -> bool {
        self.constraints.is_empty() && self.unread.is_empty()
    }

    /// Sets the fixture's keys, and gives the notes.
    pub fn apply(self, fixture: &mut Fixture) -> Vec<String> {
        fixture.constraints = self.constraints.into_iter().map(Stated::new).collect();
        fixture.unread = self.unread;
        fixture.languages = allowances();
        self.notes
    }
}

fn claims(page: &str, entry: &Entry, wiring: &Wiring, examples: &[Case]) -> Vec<Claim> {
    let page = Sections::of(page);
    let names = Names::of(entry, examples, &page);
    let rules = page.rules.iter().filter(|line| !sentence::is_no_rule(line));
    let mut claims: Vec<_> = rules.map(|line| Claim::read(line, &names)).collect();
    claims.extend(promise::claims(&page, &names));
    claims.extend(description::claims(&page.statement, &names, &claims));
    let mut count = 0;
    claims.retain(|claim| {
        count += claim.rules().len().max(1);
        count <= MOST_RULES
    });
    if count > MOST_RULES || page.is_cut_short {
        claims.push(Claim::unread(&format!("(the page's rules after the first {MOST_RULES})")));
    }
    if !claims.is_empty() {
        claims.extend(wired::claims(wiring));
    }
    let mut definitions = sizes::claims(&page.statement, &names, &claims);
    definitions.extend(names.rows.iter().map(|row| Claim::implied(vec![row.rule()])));
    claims.extend(definitions);
    claims
}

#[cfg(test)]
mod tests;
