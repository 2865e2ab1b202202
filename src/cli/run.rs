//! `judge run`

mod watch;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;

use super::Status;
use super::shared::{self, LimitOptions};
use crate::base::error::{Result, bail};
use crate::base::parallel;
use crate::generate;
use crate::judge::{Prepared, Problem, Workspace};
use crate::language::Profile;
use crate::model::verdict::Verdict;
use crate::report::results::{CaseResult, SolutionResult};
use crate::report::summary::{Outcome, Summary};
use crate::report::terminal::Progress;
use crate::store::fixture::Case;
use crate::store::project::Source;

/// Judge every solution of some problems, or of all
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  judge run
  judge run n-queens --solution dfs --case one_queen
  judge run injured_queen --solution ~/lanqiao/queens.py --time-limit 10000
  judge run injured_queen --command 'go build queens.go && ./queens'
  judge run two_sum --watch")]
pub struct Options {
    /// The problems to judge [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Judge only this solution: a file, or a stem such as `dfs` or `main`
    #[arg(long, value_name = "FILE-OR-STEM", allow_hyphen_values = true)]
    solution: Option<String>,
    /// Judge a shell command that reads standard input and prints the answer
    #[arg(long, value_name = "CMD", conflicts_with = "solution", requires = "names")]
    command: Option<String>,
    /// Run only this case
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    case: Option<String>,
    /// Give the extra cases to every solution, not only the main one
    #[arg(long)]
    extra: bool,
    /// How many cases may run at once [default: one for each core; 1 with --command]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Show what a solution printed in the cases that it passed, too
    #[arg(long, short, conflicts_with = "json")]
    verbose: bool,
    /// Run again whenever a file is saved
    #[arg(long)]
    watch: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitOptions,
}

pub fn run(options: &Options) -> Result<Status> {
    if options.watch {
        return watch::watch(options);
    }
    // A command runs in the caller's folder, where two cases could meet in one file.
    if let Some(jobs) = options.jobs.or(options.command.as_ref().map(|_| 1)) {
        parallel::use_threads(jobs.into())?;
    }
    let mut summary = Summary::new(options.json);
    if let Err(error) = judge_all(options, &mut summary) {
        summary.add(Outcome::Failed(error));
    }
    Ok(shared::conclude(summary))
}

/// The problems that the options name, each once.
fn chosen_problems(options: &Options, workspace: &Workspace) -> Result<Vec<String>> {
    if options.names.is_empty() {
        return workspace.problem_names();
    }
    let chosen: Vec<_> =
        options.names.iter().map(|n| workspace.project.resolve(n)).try_collect()?;
    Ok(chosen.into_iter().unique().collect())
}

fn judge_all(options: &Options, report: &mut Summary) -> Result<()> {
    let workspace = Workspace::find()?;
    let chosen = chosen_problems(options, &workspace)?;
    if options.solution.is_none() && options.command.is_none() {
        for (file, reason) in
            workspace.passed_over((!options.names.is_empty()).then_some(&chosen))?
        {
            report.add(Outcome::Skipped(format!("{}: {reason}", file.label)));
        }
    }
    let is_file =
        options.solution.as_ref().is_some_and(|typed| std::path::Path::new(typed).is_file());
    let judging = Judging { options, workspace, is_file, progress: Progress::start() };
    // Problems finish in any order, and are reported in order as soon as they can be.
    let queue = Mutex::new((report, 0, BTreeMap::new()));
    parallel::map(&chosen.iter().enumerate().collect::<Vec<_>>(), |&(at, name)| {
        let outcomes = judging.judge_problem(name);
        let (report, next, waiting) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.insert(at, outcomes);
        while let Some(outcomes) = waiting.remove(next) {
            judging.progress.pause(|| outcomes.into_iter().for_each(|outcome| report.add(outcome)));
            *next += 1;
        }
    });
    Ok(())
}

struct Judging<'a> {
    options: &'a Options,
    workspace: Arc<Workspace>,
    /// Whether `--solution` names a file.
    is_file: bool,
    progress: Progress,
}

impl Judging<'_> {
    fn judge_problem(&self, name: &str) -> Vec<Outcome> {
        let loaded = Problem::load(&self.workspace, name).and_then(|problem| {
            problem.fixture.require_cases(name)?;
            generate::require_readable(&problem)?;
            Ok(self.options.limits.apply(problem))
        });
        let mut problem = match loaded {
            Ok(problem) => problem,
            Err(error) => return vec![Outcome::Failed(error)],
        };
        match self.sources(&mut problem) {
            Ok(sources) => parallel::map(&sources, |source| self.judge_solution(&problem, source)),
            Err(error) if self.options.names.is_empty() => vec![Outcome::Unmatched(error)],
            Err(error) => vec![Outcome::Failed(error)],
        }
    }

    fn sources(&self, problem: &mut Problem) -> Result<Vec<Source>> {
        let options = self.options;
        options.case.as_deref().map(|typed| problem.case(typed)).transpose()?;
        let Some(typed) = &options.solution else {
            let command = options.command.as_deref().map(|command| vec![Source::command(command)]);
            return Ok(command.unwrap_or_else(|| problem.files.solutions.clone()));
        };
        let source = problem.choose(Some(typed))?;
        if self.is_file && !problem.files.has(&source) && options.names.is_empty() {
            bail!("name the problem that {typed} solves: judge run NAME --solution {typed}");
        }
        Ok(vec![source])
    }

    fn cases<'a>(&self, problem: &'a Problem, source: &Source) -> Vec<&'a Case> {
        let cases = problem.fixture.cases.iter();
        match &self.options.case {
            Some(typed) => problem.case(typed).into_iter().collect(),
            None => {
                cases.filter(|case| !case.extra || source.is_main || self.options.extra).collect()
            }
        }
    }

    fn judge_solution(&self, problem: &Problem, source: &Source) -> Outcome {
        let label = source.label();
        let result = |compile_error, cases| {
            let declared =
                problem.declared_verdict(source).filter(|_| self.options.solution.is_none());
            Outcome::Judged(SolutionResult {
                compile_error,
                cases,
                declared,
                ..SolutionResult::of(problem, source)
            })
        };
        let cases = self.cases(problem, source);
        if cases.is_empty() {
            return Outcome::Skipped(format!(
                "{label}: every case is extra; pass --extra to run them"
            ));
        }
        self.progress.set(format!("building {label}"));
        let solution = match problem.prepare(source, Profile::Checked) {
            Ok(Prepared::Ready(solution)) => solution,
            Ok(Prepared::Rejected(errors)) => return result(Some(errors.0), Vec::new()),
            Ok(Prepared::Skipped(reason)) => return Outcome::Skipped(format!("{label}: {reason}")),
            Err(error) => return Outcome::Failed(error),
        };
        let (done, failed) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let judged = parallel::map(&cases, |case| {
            let (at, failures) =
                (done.fetch_add(1, Ordering::Relaxed) + 1, failed.load(Ordering::Relaxed));
            self.progress.set(format!("{label}: case {at} of {}, {failures} failed", cases.len()));
            let judgement = problem.judge(&solution, case)?;
            failed.fetch_add(usize::from(judgement.verdict != Verdict::Ac), Ordering::Relaxed);
            let mut result = CaseResult::of(problem, source, case, &judgement);
            if self.options.verbose && judgement.verdict == Verdict::Ac {
                result.printed.add_printed(&judgement.attempt.printed);
            }
            Ok(result)
        });
        judged
            .into_iter()
            .collect::<Result<_>>()
            .map_or_else(Outcome::Failed, |cases| result(None, cases))
    }
}
