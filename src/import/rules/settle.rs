//! Holds a page's claims against its examples, and sorts them into the read and the unread.

use std::collections::HashMap;

use itertools::Itertools;

use super::PageRules;
use super::claim::Claim;
use crate::generate::syntax::Rule;
use crate::generate::{Objection, vet};
use crate::model::signature::Entry;
use crate::store::fixture::Case;

/// Each costs one more trial of all the rules.
const MOST_DOUBTED: usize = 4;

pub fn against_examples(mut claims: Vec<Claim>, entry: &Entry, examples: &[Case]) -> PageRules {
    // Names come before the rules that use them.
    claims.sort_by_key(|claim| !claim.is_implied);
    let objections = loop {
        let objections = objections(&claims, entry, examples);
        // A size that was wrongly implied must not take the page's own rules with it.
        let count = claims.len();
        let is_broken = |rule: &Rule| matches!(objections.get(rule), Some(Objection::BrokenBy(_)));
        claims.retain(|c| !c.is_implied || !c.rules().iter().any(is_broken));
        let mut is_settled = claims.len() == count;
        for claim in claims.iter_mut().filter(|claim| claim.readings.len() > 1) {
            if claim.rules().iter().any(|rule| objections.contains_key(rule)) {
                claim.readings.remove(0);
                is_settled = false;
            }
        }
        if !is_settled {
            continue;
        }
        let Some(at) = misleading(&claims, &objections, entry, examples) else { break objections };
        claims.remove(at);
    };
    let mut rules = PageRules::default();
    for claim in &claims {
        let usable = claim.rules().iter().filter(|rule| !objections.contains_key(*rule));
        rules.constraints.extend(usable.cloned());
        let objection = claim.rules().iter().find_map(|rule| objections.get(rule));
        if claim.is_implied {
            continue;
        }
        if let Some(Objection::BrokenBy(case)) = objection {
            let wording = claim.wording.trim_end_matches(['.', '。']);
            let why = "that rule was misread or the page has a typo";
            rules.notes.push(format!("{case} breaks `{wording}`, so {why}"));
        }
        if objection.is_some() || !claim.is_whole {
            rules.unread.push(claim.wording.clone());
        }
    }
    rules.constraints = rules.constraints.into_iter().unique().collect();
    rules.unread = rules.unread.into_iter().unique().collect();
    rules
}

/// An implied size that keeps more of the page's own rules from being used than it helps.
fn misleading(
    claims: &[Claim],
    found: &HashMap<Rule, Objection>,
    entry: &Entry,
    examples: &[Case],
) -> Option<usize> {
    let lost = |found: &HashMap<Rule, Objection>| {
        claims
            .iter()
            .filter(|it| !it.is_implied && it.rules().iter().any(|rule| found.contains_key(rule)))
            .count()
    };
    let is_size =
        |it: &Claim| it.is_implied && it.rules().iter().all(|rule| rule.as_chain().is_some());
    let mut sizes = claims.iter().positions(is_size).take(MOST_DOUBTED).filter(|_| lost(found) > 0);
    sizes.find(|&at| {
        lost(&objections(claims[..at].iter().chain(&claims[at + 1..]), entry, examples))
            < lost(found)
    })
}

fn objections<'a>(
    claims: impl IntoIterator<Item = &'a Claim>,
    entry: &Entry,
    examples: &[Case],
) -> HashMap<Rule, Objection> {
    let rules = claims.into_iter().flat_map(Claim::rules).unique().cloned().collect_vec();
    let objections = vet(&rules, entry, examples);
    rules.into_iter().zip(objections).filter_map(|(rule, found)| Some((rule, found?))).collect()
}
