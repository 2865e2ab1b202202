//! The results of `judge run`, as lines for people and as JSON.

use serde::Serialize;

use super::explain::Explanation;
use super::hidden::HiddenResult;
use super::terminal::{dim, painted};
use crate::base::names::counted;
use crate::base::text::{self, escape};
use crate::judge::{Judgement, Problem};
use crate::model::verdict::Verdict;
use crate::run::{Pace, Usage};
use crate::store::fixture::Case;
use crate::store::project::Source;

const OTHER_FAILURES_SHOWN: usize = 5;

pub struct CaseResult {
    pub name: String,
    pub verdict: Verdict,
    pub usage: Usage,
    pub explanation: Explanation,
    /// What a passing case printed, if the user asked to see that.
    pub printed: Explanation,
}

pub struct SolutionResult {
    pub problem: String,
    pub solution: String,
    /// The compiler's words, in which case no case ran.
    pub compile_error: Option<String>,
    pub cases: Vec<CaseResult>,
    /// How many cases were not run, after a TLE or Ctrl-C.
    pub left: usize,
    pub hidden: Option<Box<HiddenResult>>,
    /// The verdict that the fixture keeps it to earn.
    pub declared: Option<Verdict>,
}

#[derive(Serialize)]
struct CaseJson<'a> {
    name: &'a str,
    verdict: Verdict,
    time_ms: f64,
    memory_kb: u64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unoptimised: bool,
    message: Option<String>,
}

#[derive(Serialize)]
struct SolutionJson<'a> {
    problem: &'a str,
    solution: &'a str,
    verdict: Verdict,
    message: Option<&'a str>,
    cases: Vec<CaseJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hidden: Option<&'a HiddenResult>,
}

#[derive(Serialize)]
struct ReportJson<'a> {
    results: Vec<SolutionJson<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    errors: &'a [String],
}

impl CaseResult {
    pub fn of(problem: &Problem, source: &Source, case: &Case, judgement: &Judgement) -> Self {
        Self {
            name: case.name.clone(),
            verdict: judgement.verdict,
            usage: judgement.attempt.usage,
            explanation: Explanation::of_case(problem, source, case, judgement),
            printed: Explanation::default(),
        }
    }

    /// A failure in one line, ahead of the solution's report.
    pub fn notice(&self, source: &Source) -> String {
        let (label, name) = (escape(source.label()), escape(&self.name));
        format!(
            "{} {label}, case {name}: {}",
            painted(self.verdict),
            dim(self.explanation.headline())
        )
    }
}

impl SolutionResult {
    /// With no case as yet.
    pub fn of(problem: &Problem, source: &Source) -> Self {
        let (problem, solution) = (problem.name().to_owned(), source.label().to_owned());
        Self {
            problem,
            solution,
            compile_error: None,
            cases: Vec::new(),
            left: 0,
            hidden: None,
            declared: None,
        }
    }

    /// The first case that is wrong, or else the first that is unchecked.
    fn first_failure(&self) -> Option<&CaseResult> {
        let failures = self.cases.iter().filter(|case| case.verdict != Verdict::Ac);
        failures.min_by_key(|case| case.verdict == Verdict::Unchecked)
    }

    /// The verdict and the explanation of what keeps it from passing.
    pub fn failure(&self) -> Option<(Verdict, &Explanation)> {
        let hidden = self.hidden.as_ref().and_then(|hidden| Some((hidden.verdict?, &hidden.rows)));
        hidden.or(self.first_failure().map(|case| (case.verdict, &case.explanation)))
    }

    pub fn verdict(&self) -> Verdict {
        match self.compile_error {
            Some(_) => Verdict::Ce,
            None => self.failure().map_or(Verdict::Ac, |(verdict, _)| verdict),
        }
    }

    pub fn is_as_wanted(&self) -> bool {
        self.verdict() == Verdict::Ac || Some(self.verdict()) == self.declared
    }

    pub fn render(&self) -> String {
        let printed = self.cases.iter().filter(|case| !case.printed.is_empty()).map(|case| {
            let rows = text::indent(&case.printed.coloured(), 4);
            format!("\n    {}{}\n{rows}", dim("case      "), escape(&case.name))
        });
        self.render_verdict() + &printed.collect::<String>()
    }

    /// One line for a pass; for a failure, the first failing case in full and the others in brief.
    fn render_verdict(&self) -> String {
        let heading =
            format!("{} {}", painted(self.verdict()), text::pad(&escape(&self.solution), 38));
        if Some(self.verdict()) == self.declared {
            return format!("{heading} {}", dim("as the fixture declares"));
        }
        if let Some(errors) = &self.compile_error {
            return format!(
                "{} does not compile\n\n{}\n",
                heading,
                text::indent(&escape(errors), 4)
            );
        }
        let all = counted(self.cases.len() + self.left, "case");
        let hidden =
            self.hidden.as_ref().filter(|hidden| hidden.ran > 0 || hidden.verdict.is_some());
        let Some(first) =
            self.first_failure().filter(|_| hidden.is_none_or(|hidden| hidden.verdict.is_none()))
        else {
            if let Some(hidden) = hidden {
                return format!("{heading} {}", hidden.render(&self.cases));
            }
            let slowest = self
                .cases
                .iter()
                .map(|case| case.usage)
                .max_by_key(|usage| usage.cpu)
                .unwrap_or_default();
            let mark = if slowest.pace == Pace::Unoptimised { "  unoptimised" } else { "" };
            let largest = self.cases.iter().map(|case| case.usage.memory_kb).max().unwrap_or(0);
            let figures = format!(
                "{all:>9} {:>9} {:>9}{mark}",
                text::duration(slowest.cpu),
                text::memory(largest)
            );
            let noted = self.cases.iter().find(|case| !case.explanation.is_empty());
            let note =
                noted.map(|case| format!("\n{}", text::indent(&case.explanation.coloured(), 4)));
            return format!("{heading} {}{}", dim(figures), note.unwrap_or_default());
        };
        let others =
            self.cases.iter().filter(|case| case.verdict != Verdict::Ac && case.name != first.name);
        let failed = others.clone().count() + 1;
        let mut lines = vec![
            format!("{heading} {} of {all} passed\n", self.cases.len() - failed),
            format!("    {}{}", dim("case      "), escape(&first.name)),
            text::indent(&first.explanation.coloured(), 4) + "\n",
        ];
        for case in others.take(OTHER_FAILURES_SHOWN) {
            let (name, reason) = (escape(&case.name), case.explanation.headline());
            lines.push(format!("    {} {name}: {}", painted(case.verdict), dim(reason)));
        }
        if failed > OTHER_FAILURES_SHOWN + 1 {
            lines.push(format!("    and {} more", failed - OTHER_FAILURES_SHOWN - 1));
        }
        if self.left > 0 {
            let is_slow = self.cases.iter().any(|case| case.verdict == Verdict::Tle);
            let advice = if is_slow { " after the TLE; --all runs them all" } else { "" };
            lines.push(format!("    {} not run{advice}", counted(self.left, "case")));
        }
        lines.extend(hidden.map(|hidden| {
            format!(
                "    {} passed\n{}",
                counted(hidden.ran, "hidden test"),
                text::indent(&hidden.rows.coloured(), 4)
            )
        }));
        lines.join("\n") + if failed > 1 || self.left > 0 { "\n" } else { "" }
    }

    fn json(&self) -> SolutionJson<'_> {
        let cases = self.cases.iter().map(|case| CaseJson {
            name: &case.name,
            verdict: case.verdict,
            time_ms: case.usage.cpu.as_micros() as f64 / 1e3,
            memory_kb: case.usage.memory_kb,
            unoptimised: case.usage.pace == Pace::Unoptimised,
            message: (!case.explanation.is_empty()).then(|| case.explanation.plain()),
        });
        SolutionJson {
            problem: &self.problem,
            solution: &self.solution,
            verdict: self.verdict(),
            message: self
                .compile_error
                .as_deref()
                .or(self.failure().map(|(_, explanation)| explanation.headline())),
            cases: cases.collect(),
            hidden: self.hidden.as_deref(),
        }
    }
}

pub fn json(results: &[SolutionResult], errors: &[String]) -> String {
    let report = ReportJson { results: results.iter().map(SolutionResult::json).collect(), errors };
    serde_json::to_string(&report).expect("the report has only text keys") + "\n"
}
