//! The results of `judge stress`.

use super::checker;
use super::explain::{Explanation, show_input};
use super::hidden;
use super::terminal::{self, painted};
use crate::base::error::Error;
use crate::base::names::counted;
use crate::base::text;
use crate::explore::hidden::Doubt;
use crate::explore::stress::{Counterexample, Search, SearchError, Stress};
use crate::generate::{Generator, Source};
use crate::judge::Problem;
use crate::model::case::Input;
use crate::model::verdict::Verdict;

/// Where the inputs come from.
pub fn source_of_inputs(problem: &Problem, generator: &Generator) -> String {
    let fixture = &problem.files.fixture.label;
    match &generator.source {
        Source::Constraints => format!("inputs stay within the constraints of {fixture}"),
        Source::Bounds(space) => format!(
            "inputs stay within these bounds; to change them, paste this into {fixture}:\n{space}"
        ),
        Source::Custom(program) => format!("inputs come from {}", program.label),
    }
}

pub fn error(SearchError { error, input }: SearchError) -> Error {
    match input {
        Some(input) => Error(format!("on the generated input\n{}\n{error}", show_input(&input))),
        None => error,
    }
}

/// A generated input with its parameters' names.
fn shown(problem: &Problem, input: &Input) -> String {
    let contract = problem.contract();
    show_input(&contract.kind.to_input(&contract.bind(input).unwrap_or_default()))
}

/// Prints what a search that found no failure agreed on, and gives what keeps it from a pass.
pub fn no_failure(stress: &Stress, search: &Search, seed: u64) -> Option<Error> {
    let (suspect, trusted) = (stress.suspect.source.label(), stress.trusted.source.label());
    if search.agreed > 0 {
        let inputs = counted(search.agreed, "different input");
        terminal::say_plain(format!("{suspect} agrees with {trusted} on {inputs} (seed {seed})"));
    }
    if search.unchecked > 0 {
        let inputs = counted(search.unchecked, "input");
        let advice = checker::advice_for(stress.problem, &stress.suspect.source);
        terminal::say_plain(format!(
            "they differ on {inputs}, but the problem has many right answers; to check them, {advice}"
        ));
    }
    let Some((input, verdict, why)) = &search.trusted_failure else {
        return (search.agreed + search.unchecked == 0)
            .then(|| Error("no input fits the bounds; widen them".into()));
    };
    let mut rows = Explanation::default();
    rows.add("reason", &format!("{verdict}: {why}"));
    rows.add("input", &shown(stress.problem, input));
    rows.add("seed", &seed.to_string());
    rows.add(
        "to fix",
        "if the problem does not allow that input, narrow \"generate\" or write a generate.rs",
    );
    let inputs = counted(search.trusted_failures, "input");
    Some(Error(format!(
        "the trusted solution {trusted} failed on {inputs}, which says nothing about {suspect}\n{}",
        text::indent(&rows.plain(), 4)
    )))
}

/// What became of a failing input.
pub enum Saving {
    /// With the command that would save it.
    NotAsked(String),
    /// Under this name.
    Saved(String),
    Failed(Error),
}

impl Saving {
    pub fn add_to(self, rows: &mut Explanation, problem: &Problem) {
        match self {
            Self::NotAsked(command) => rows.add("to save", &command),
            Self::Saved(name) => {
                rows.add("saved", &format!("as case {name} in {}", problem.files.fixture.label))
            }
            Self::Failed(why) => rows.add("not saved", &why.0),
        }
    }
}

pub fn unrepeatable(stress: &Stress, input: &Input, seed: u64) {
    terminal::say_plain(format!(
        "{} failed on this input but passed when run again; it may depend on chance or timing \
         (seed {seed})\n{}",
        stress.suspect.source.label(),
        shown(stress.problem, input)
    ));
}

pub fn counterexample(stress: &Stress, found: &Counterexample, seed: u64, saving: Saving) {
    let mut rows = Explanation::of(stress.problem, &found.judgement, "expected");
    found.stopped.inspect(|&stopped| hidden::add_stopped(&mut rows, stopped));
    rows.add("trusted", stress.trusted.source.label());
    rows.add("seed", &format!("{seed}; found in run {}, then shrunk", found.run));
    let mut verdict = found.judgement.verdict;
    if stress.generator.may_break_unread() {
        hidden::add_doubt(&mut rows, stress.problem, verdict, Doubt::Unread);
        verdict = Verdict::Suspect;
    }
    saving.add_to(&mut rows, stress.problem);
    let label = text::escape(stress.suspect.source.label());
    terminal::say(format!("{} {label}\n\n{}", painted(verdict), text::indent(&rows.coloured(), 4)));
}
