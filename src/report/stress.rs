//! The results of `judge stress`.

use itertools::Itertools;

use super::doubt::{add_doubt, helper_file};
use super::explain::{Explanation, show_input};
use super::terminal::{self, painted};
use super::{checker, hidden};
use crate::base::error::Error;
use crate::base::names::counted;
use crate::base::text;
use crate::explore::findings::{Counterexample, Dropped, Findings};
use crate::explore::outcome::Saving;
use crate::explore::search::Search;
use crate::generate::Generator;
use crate::judge::Problem;
use crate::language::Helper;
use crate::model::value::quoted;
use crate::store::fixture::{Bounds, GridShape, word_for};

/// Where the inputs come from.
pub fn source_of_inputs(problem: &Problem, generator: &Generator) -> String {
    let fixture = &problem.files.fixture.label;
    let bounds = generator.specification.iter().flat_map(|it| &it.bounds);
    let lines = bounds
        .map(|(name, bounds)| format!("    {}: {{{}}}", quoted(name), keys(bounds)))
        .join(",\n");
    match &generator.program {
        Some(program) => format!("inputs come from {}", program.label),
        None if problem.fixture.constraints.is_empty() => format!(
            "inputs stay within these bounds; to change them, paste this into {fixture}:\n  \"generate\": {{\n{lines}\n  }},"
        ),
        None => format!("inputs stay within the constraints of {fixture}"),
    }
}

fn keys(bounds: &Bounds) -> String {
    let lengths = |(least, most)| format!("[{least}, {most}]");
    let keys = [
        ("range", bounds.range.as_ref().map(|(least, most)| format!("[{least}, {most}]"))),
        ("alphabet", bounds.alphabet.as_deref().map(quoted)),
        ("len", bounds.len.map(lengths)),
        ("inner_len", bounds.inner_len.map(lengths)),
        ("shape", bounds.shape.map(|shape| quoted(word_for(shape, &GridShape::NAMES)))),
        ("sorted", bounds.sorted.then(|| "true".to_owned())),
        ("distinct", bounds.distinct.then(|| "true".to_owned())),
    ];
    keys.into_iter().filter_map(|(key, value)| Some(format!("\"{key}\": {}", value?))).join(", ")
}

fn labels<'a>(search: &Search<'a>) -> (&'a str, &'a str) {
    (search.solution.source.label(), search.trusted.map_or("", |trusted| trusted.source.label()))
}

/// Prints what the two solutions agreed on, in a search that found no failure.
pub fn print_agreement(search: &Search, &Findings { ran, checked, .. }: &Findings) {
    let ((label, trusted), seed) = (labels(search), search.plan.seed);
    if checked > 0 {
        let inputs = counted(checked, "different input");
        terminal::say_plain(format!("{label} agrees with {trusted} on {inputs} (seed {seed})"));
    }
    if ran > checked {
        let inputs = counted(ran - checked, "input");
        let advice = checker::advice_for(search.problem, &search.solution.source);
        terminal::say_plain(format!(
            "they differ on {inputs}, but the problem has many right answers; to check them, {advice}"
        ));
    }
}

pub fn trusted_failed(
    search: &Search,
    count: usize,
    Dropped { input, verdict, why, .. }: &Dropped,
) -> Error {
    let (contract, mut rows) = (search.problem.contract(), Explanation::default());
    rows.add("reason", &format!("{verdict}: {why}"));
    rows.add(
        "input",
        &show_input(&contract.kind.to_input(&contract.bind(input).unwrap_or_default())),
    );
    rows.add("seed", &search.plan.seed.to_string());
    let generator = helper_file(search.problem, Helper::Generator);
    rows.add(
        "to fix",
        &format!(
            "if the problem does not allow that input, narrow \"generate\" or write {generator}"
        ),
    );
    let ((label, trusted), inputs) = (labels(search), counted(count, "input"));
    let rows = text::indent(&rows.plain(), 4);
    Error(format!(
        "the trusted solution {trusted} failed on {inputs}, which says nothing about {label}\n{rows}"
    ))
}

/// `rerun` is the command that finds the same input again.
pub fn print_counterexample(search: &Search, found: &Counterexample, saving: &Saving, rerun: &str) {
    let (problem, trusted) = (search.problem, search.trusted.map(|trusted| &trusted.source));
    let mut rows = hidden::counterexample(problem, found, trusted);
    rows.add("seed", &format!("{}; found in run {}, then shrunk", search.plan.seed, found.run));
    add_doubt(&mut rows, problem, found);
    hidden::add_saving(&mut rows, problem, saving, rerun);
    let label = text::escape(labels(search).0);
    terminal::say(format!("{} {label}\n\n{}", painted(found.verdict()), rows.indented()));
}
