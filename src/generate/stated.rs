//! Reads the constraints that a problem's fixture states.

use super::constraints::Constraints;
use super::rules::{RuleError, Rules};
use super::vet::{self, Example};
use super::{Purpose, bounds, naming};
use crate::base::error::{Error, Result};
use crate::judge::Problem;
use crate::model::signature::{Entry, Method};
use crate::model::types::Type;
use crate::store::fixture::Stated;

/// An error if a constraint cannot be read. While the main solution is too broken to name its
/// parameters, that cannot be told.
pub fn require_readable(problem: &Problem) -> Result<()> {
    if problem.fixture.constraints.is_empty() || problem.require_contract().is_err() {
        return Ok(());
    }
    named_rules(problem).map(drop)
}

/// The rules, and the entry point under the names that they use: the fixture's, or the solution's.
fn named_rules(problem: &Problem) -> Result<(Entry, Vec<Example<'_>>, Rules)> {
    let (fixture, own) = (&problem.fixture, entry(problem));
    let under = |entry: Entry| {
        let examples = vet::examples(&entry, &fixture.cases);
        read(problem, &[], &entry, &examples).map(|rules| (entry, examples, rules))
    };
    let texts = fixture.constraints.iter().map(|rule| rule.text.as_str());
    under(naming::as_in_fixture(&own, texts, &fixture.cases))
        .or_else(|error| under(own).map_err(|_| error))
}

/// The constraints, less those that only give names.
fn stated(problem: &Problem) -> impl Iterator<Item = &Stated> {
    problem.fixture.constraints.iter().filter(|rule| naming::read(&rule.text).is_none())
}

pub(super) fn constraints(problem: &Problem, purpose: Purpose) -> Result<Option<Constraints>> {
    let fixture = &problem.fixture;
    if fixture.constraints.is_empty() {
        return Ok(None);
    }
    let (entry, examples, mut rules) = named_rules(problem)?;
    let (mut within, mut breach) = (Vec::new(), None);
    for example in &examples {
        let Some(data) = example.data(&rules) else { continue };
        match rules.first_broken(&data) {
            Some(rule) => {
                breach = breach.or(stated(problem)
                    .nth(rule)
                    .map(|rule| (example.case.name.clone(), rule.text.clone())))
            }
            None => within.push(data),
        }
    }
    if !fixture.generate.is_empty() {
        let narrowing = bounds::as_rules(problem, &rules.subject, purpose)?;
        rules = read(problem, &narrowing, &entry, &examples)?;
    }
    let mut constraints =
        Constraints::new(rules, within).map_err(|error| rule_error(problem, error))?;
    constraints.breach = breach;
    Ok(Some(constraints))
}

/// What the rules are about. A program that is wired to a function has that function's parameters.
fn entry(problem: &Problem) -> Entry {
    let contract = problem.contract();
    match (&contract.model, contract.kind.parameters()) {
        (Entry::Program, Ok(parameters)) => {
            Entry::function(Method::new("", parameters.to_vec(), Type::Any), None)
        }
        (model, _) => model.as_in_cases(),
    }
}

fn read(
    problem: &Problem,
    further: &[String],
    entry: &Entry,
    examples: &[Example],
) -> Result<Rules> {
    let stated = stated(problem).map(|rule| &rule.text);
    let texts: Vec<_> = stated.chain(further).cloned().collect();
    vet::read(&texts, entry, examples)
        .and_then(|(rules, errors)| errors.into_iter().next().map_or(Ok(rules), Err))
        .map_err(|error| rule_error(problem, error))
}

pub(super) fn rule_error(problem: &Problem, RuleError { rule, why }: RuleError) -> Error {
    let fixture = &problem.fixture;
    match (stated(problem).nth(rule), fixture.generate.first()) {
        (Some(rule), _) => {
            fixture.error_at(rule.at, format!("the constraint `{:.80}`: {why}", rule.text))
        }
        (None, first) => fixture
            .error_at(first.map_or(0, |(_, bounds)| bounds.at), format!("\"generate\": {why}")),
    }
}
