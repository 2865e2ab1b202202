//! The results of hidden tests, as rows for people and as JSON.

use itertools::Itertools;
use serde::Serialize;

use super::checker;
use super::explain::Explanation;
use super::results::{CaseResult, SolutionResult};
use super::terminal::{self, dim};
use crate::base::names::counted;
use crate::base::text::{self, grouped};
use crate::explore::growth::{Growth, Rate};
use crate::explore::hidden::{Doubt, Failure, Hidden};
use crate::explore::shrink::Stopped;
use crate::explore::submit::{DEFAULT_SEED, Submission, Submitted};
use crate::generate::Generator;
use crate::judge::Problem;
use crate::model::verdict::Verdict;
use crate::run::{Pace, Usage};

#[derive(Default, Serialize)]
pub struct HiddenResult {
    pub ran: usize,
    checked: usize,
    seed: u64,
    growth: Option<Rate>,
    failure: Option<FailureJson>,
    /// What the rows say, for a reader of the JSON.
    notes: Vec<String>,
    /// None where they leave the verdict to the stored cases.
    #[serde(skip)]
    pub verdict: Option<Verdict>,
    #[serde(skip)]
    pub rows: Explanation,
    #[serde(skip)]
    usage: Usage,
}

#[derive(Serialize)]
struct FailureJson {
    /// What it would be if the input were known to be valid.
    verdict: Verdict,
    message: String,
}

impl HiddenResult {
    /// Where none ran.
    pub fn none(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    fn note(&mut self, label: &'static str, text: String) {
        self.rows.add(label, &text);
        self.notes.push(text);
    }

    /// What follows the verdict and the solution's name.
    pub fn render(&self, stored: &[CaseResult]) -> String {
        let gap = if self.verdict.is_some() { "\n" } else { "" };
        let (cases, rows) = (counted(stored.len(), "case"), text::indent(&self.rows.coloured(), 4));
        if self.failure.is_some() {
            return format!("{cases} run; hidden test {} failed\n\n{rows}", self.ran);
        }
        let usages = stored
            .iter()
            .map(|case| case.usage)
            .chain([self.usage])
            .filter(|usage| usage.pace == Pace::Site);
        let time = text::duration(usages.clone().map(|usage| usage.cpu).max().unwrap_or_default());
        let memory = text::memory(usages.map(|usage| usage.memory_kb).max().unwrap_or(0));
        format!(
            "{}\n{gap}{rows}",
            dim(format!("{cases}, {} hidden {time:>9} {memory:>9}", self.ran))
        )
    }
}

pub fn result(submission: &Submission, submitted: &Submitted) -> SolutionResult {
    let (problem, source) = (submission.problem, &submission.solution.source);
    let cases =
        submitted.stored.iter().map(|(case, judged)| CaseResult::of(problem, source, case, judged));
    let mut result =
        SolutionResult { cases: cases.collect(), ..SolutionResult::of(problem, source) };
    let mut report = HiddenResult::none(submission.seed);
    match &submitted.hidden {
        Some((generator, hidden)) => {
            let Hidden { ran, checked, usage, growth, .. } = *hidden;
            report = HiddenResult {
                ran,
                checked,
                usage,
                growth: growth.map(|growth| growth.rate),
                ..report
            };
            match &hidden.failure {
                Some(failure) => add_failure(&mut report, submission, submitted, failure, growth),
                None => add_pass(&mut report, submission, submitted, hidden),
            }
            add_limits(&mut report, problem, generator, hidden);
            submitted.distrusted.iter().for_each(|why| report.note("note", why.clone()));
        }
        None if result.verdict() == Verdict::Ac => {
            report.verdict = Some(Verdict::Unchecked);
            report.note(
                "reason",
                "the stored cases pass, but there is nothing to make hidden tests from".to_owned(),
            );
            report.note(
                "to fix",
                format!(
                    "{}, or write problems/{}/generate.rs (or .py)",
                    how_to_constrain(problem),
                    problem.name()
                ),
            );
        }
        None => {}
    }
    result.hidden = Some(report.into());
    result
}

fn how_to_constrain(problem: &Problem) -> String {
    let command = terminal::command(&["add", problem.name(), "--from", "PAGE"]);
    format!("give {} \"constraints\", by hand or with `{command}`", problem.files.fixture.label)
}

fn add_pass(
    report: &mut HiddenResult,
    submission: &Submission,
    submitted: &Submitted,
    hidden: &Hidden,
) {
    let (problem, source) = (submission.problem, &submission.solution.source);
    if let Some(other) = &hidden.other_answer {
        report.verdict = Some(Verdict::Unchecked);
        report.rows = Explanation::of(problem, other, "trusted");
    }
    let (name, ran, checked) = (problem.name(), hidden.ran, hidden.checked);
    let share = if checked == ran { format!("all {ran}") } else { format!("{checked} of {ran}") };
    let unchecked = "were not checked: only time, memory and crashes were";
    let answers = match (&problem.files.checker, &submitted.trusted) {
        (Some(checker), _) => format!("{share} checked by {}", checker.label),
        _ if hidden.stored == ran && checked < ran => {
            "every input is also a stored case, and was checked there".to_owned()
        }
        (None, _) if problem.fixture.many_answers && checked < ran => format!(
            "{} of {ran} {unchecked}.\nThe problem has many right answers; to check them, {}",
            ran - checked,
            checker::advice_for(problem, source)
        ),
        (None, Some(trusted)) if checked == ran => {
            format!("{share} checked against {}", trusted.label())
        }
        (None, Some(trusted)) => {
            format!("{share} checked against {}, which is too slow for the rest", trusted.label())
        }
        (None, None) if checked == ran => {
            format!("{share} follow from the input, and were checked")
        }
        (None, None) => format!(
            "{unchecked}.\nTo check them, write a plain solution in problems/{name}/brute.rs (or .py),\nor name one with --against"
        ),
    };
    report.note("answers", answers);
    if let Some(growth) = hidden.growth {
        report.rows.add("growth", &describe(growth));
    }
}

fn add_failure(
    report: &mut HiddenResult,
    submission: &Submission,
    submitted: &Submitted,
    failure: &Failure,
    growth: Option<Growth>,
) {
    let (problem, judgement) = (submission.problem, &failure.judgement);
    let mut rows = Explanation::of(problem, judgement, "expected");
    if let Some((shape, size)) = failure.shape {
        rows.add("shape", &format!("{}, at size {}", shape.pattern, grouped(size)));
    }
    if let Some(growth) = growth {
        rows.add("growth", &describe(growth));
    }
    failure.stopped.inspect(|&stopped| add_stopped(&mut rows, stopped));
    if let Some(trusted) = submitted.trusted.as_ref().filter(|_| judgement.expected.is_some()) {
        rows.add("trusted", trusted.label());
    }
    failure.doubt.inspect(|&doubt| add_doubt(&mut rows, problem, judgement.verdict, doubt));
    report.failure = Some(FailureJson { verdict: judgement.verdict, message: rows.plain() });
    (report.verdict, report.rows) = (Some(failure.verdict()), rows);
}

pub fn add_stopped(rows: &mut Explanation, stopped: Stopped) {
    let how = if stopped == Stopped::Interrupt { "was interrupted" } else { "ran out of time" };
    rows.add("note", &format!("shrinking {how}; this is the best so far"));
}

/// Says why the verdict is `SUSPECT`, and what would settle it.
pub fn add_doubt(rows: &mut Explanation, problem: &Problem, verdict: Verdict, doubt: Doubt) {
    let name = problem.name();
    let trust =
        format!("write a plain solution in problems/{name}/brute.py, or name one with --against");
    let verdict =
        if verdict == Verdict::Suspect { "an overflow".to_owned() } else { verdict.to_string() };
    let (why, cure) = match doubt {
        Doubt::Unread => (
            format!(
                "this is {verdict} if the input keeps these rules, which the judge cannot check:\n{}",
                problem.fixture.unread.iter().map(|rule| format!("- {rule}")).join("\n")
            ),
            format!(
                "write problems/{name}/valid.rs (or .py), which says whether an input keeps them"
            ),
        ),
        Doubt::Guessed => (
            format!(
                "this is {verdict} if the problem allows the input, which was guessed from the stored cases"
            ),
            how_to_constrain(problem),
        ),
        Doubt::Promise => (
            format!(
                "this is {verdict} if the input's answer is within what the constraints promise"
            ),
            trust,
        ),
        Doubt::Overflow => (
            "the answer is likely to be wrong, but nothing checked it".to_owned(),
            format!(
                "use a wider type, or wrapping_add and the like if it is meant to wrap;\nor {trust}"
            ),
        ),
    };
    rows.add("doubt", &why);
    rows.add("to settle", &cure);
}

/// Says where the tests fall short of what the problem allows.
fn add_limits(
    report: &mut HiddenResult,
    problem: &Problem,
    generator: &Generator,
    hidden: &Hidden,
) {
    if let Some((case, rule)) =
        generator.constraints.as_ref().and_then(|rules| rules.breach.as_ref())
    {
        report.note("note", format!("case {case} breaks the constraint `{rule}`; mend that, or mark the case \"extra\": true"));
    }
    if hidden.failure.is_some() {
        return;
    }
    hidden.overflow.iter().for_each(|overflow| report.note("note", overflow.clone()));
    if let Some(why) = &hidden.why_dropped {
        report.note(
            "dropped",
            format!(
                "{} on which the trusted solution failed ({why})",
                counted(hidden.dropped, "input")
            ),
        );
    }
    if generator.is_guessing() {
        report.note(
            "inputs",
            format!(
                "were no larger than the stored cases; to test at full size,\n{}",
                how_to_constrain(problem)
            ),
        );
    }
    if let Some(rules) = generator.shaping().filter(|rules| !rules.assumed.is_empty()) {
        report.note(
            "inputs",
            format!(
                "no constraint bounds {} in full, so the stored cases did",
                rules.assumed.iter().format(", ")
            ),
        );
    }
    if let Some(cap) = hidden.cap {
        report.note(
            "inputs",
            format!("were capped at {} items; the constraints allow more", grouped(cap)),
        );
    }
}

fn describe(Growth { rate, largest_timed: (size, time), largest_allowed }: Growth) -> String {
    let rate = match rate {
        Rate::NearLinear => "n log n or less",
        Rate::Quadratic => "about n^2",
        Rate::Cubic => "about n^3",
        Rate::Exponential => "exponential",
    };
    let allowed = Some(largest_allowed).filter(|&allowed| allowed > size);
    let allowed = allowed.map(|allowed| format!("; the constraints allow {}", grouped(allowed)));
    format!("{rate}: {} at {}{}", text::duration(time), grouped(size), allowed.unwrap_or_default())
}

/// The command that runs the same tests again.
pub fn rerun_command(submission: &Submission) -> String {
    let Submission { problem, solution, against, seed, .. } = *submission;
    let flags = [
        (solution.source.flag(), Some(solution.source.stem.clone())),
        ("--against", against.map(|source| source.stem.clone())),
        ("--seed", (seed != DEFAULT_SEED).then(|| seed.to_string())),
    ];
    terminal::command_with(
        &["submit", problem.name()],
        &[&flags[..], &super::explain::limit_flags(problem)].concat(),
    )
}
