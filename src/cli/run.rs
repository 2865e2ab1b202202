//! `judge run`

mod early;
mod watch;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use early::EarlyNotices;
use itertools::Itertools;

use super::Status;
use super::shared::{self, LimitOptions};
use crate::base::error::{Error, Result, bail};
use crate::base::parallel;
use crate::generate;
use crate::judge::{Prepared, Problem, Solution, Workspace};
use crate::language::Profile;
use crate::model::verdict::Verdict;
use crate::report::results::{CaseResult, SolutionResult};
use crate::report::summary::{Outcome, Summary};
use crate::report::terminal::Progress;
use crate::run::os;
use crate::store::fixture::Case;
use crate::store::project::Source;

/// How many failures of one solution are shown ahead of its report.
const MOST_NOTICES: usize = 6;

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
    /// Go on after a TLE, as --json does
    #[arg(long)]
    all: bool,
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
    os::catch_interrupt();
    if let Err(error) = judge_all(options, &mut summary) {
        summary.add(Outcome::Failed(error));
    }
    if os::is_interrupted() {
        summary.add(Outcome::Failed(Error("interrupted".to_owned())));
        summary.finish();
        os::end_by_interrupt();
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
    let judging = Judging {
        options,
        workspace,
        is_file,
        progress: Progress::start(),
        early: EarlyNotices::default(),
    };
    // Problems finish in any order, and are reported in order as soon as they can be.
    let queue = Mutex::new((report, 0, BTreeMap::new()));
    let judge = |&(at, name): &(usize, &String)| {
        let outcomes = if os::is_interrupted() { Vec::new() } else { judging.judge_problem(name) };
        let (report, next, waiting) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.insert(at, outcomes);
        while let Some(outcomes) = waiting.remove(next) {
            judging.early.withdraw(&chosen[*next]);
            judging.progress.pause(|| outcomes.into_iter().for_each(|outcome| report.add(outcome)));
            *next += 1;
        }
    };
    let numbered = chosen.iter().enumerate().collect_vec();
    judging.early.during(&judging.progress, || drop(parallel::map(&numbered, judge)));
    Ok(())
}

struct Judging<'a> {
    options: &'a Options,
    workspace: Arc<Workspace>,
    /// Whether `--solution` names a file.
    is_file: bool,
    progress: Progress,
    early: EarlyNotices,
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
        let declared = problem.declared_verdict(source).filter(|_| self.options.solution.is_none());
        let result = SolutionResult { declared, ..SolutionResult::of(problem, source) };
        let cases = self.cases(problem, source);
        if cases.is_empty() {
            return Outcome::Skipped(format!(
                "{label}: every case is extra; pass --extra to run them"
            ));
        }
        self.progress.set(format!("building {label}"));
        let solution = match problem.prepare(source, Profile::Quick) {
            Ok(Prepared::Ready(solution)) => solution,
            Ok(Prepared::Rejected(errors)) => {
                return Outcome::Judged(SolutionResult { compile_error: Some(errors.0), ..result });
            }
            Ok(Prepared::Skipped(reason)) => return Outcome::Skipped(format!("{label}: {reason}")),
            Err(error) => return Outcome::Failed(error),
        };
        match self.judge_cases(problem, &solution, &cases, declared.is_none()) {
            Ok(judged)
                if judged.len() < cases.len()
                    && judged.iter().all(|case| case.verdict == Verdict::Ac) =>
            {
                Outcome::Skipped(format!(
                    "the rest of {label}: {} of {} cases ran, and passed",
                    judged.len(),
                    cases.len()
                ))
            }
            Ok(judged) => Outcome::Judged(SolutionResult {
                left: cases.len() - judged.len(),
                cases: judged,
                ..result
            }),
            Err(error) => Outcome::Failed(error),
        }
    }

    /// Those that ran before a TLE or Ctrl-C stopped the rest.
    fn judge_cases(
        &self,
        problem: &Problem,
        solution: &Solution,
        cases: &[&Case],
        should_pass: bool,
    ) -> Result<Vec<CaseResult>> {
        let (options, source) = (self.options, &solution.source);
        let (done, failed, is_stopped) =
            (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
        let judge = |case: &&Case| {
            if is_stopped.load(Relaxed) || os::is_interrupted() {
                return None;
            }
            let (at, failures) = (done.fetch_add(1, Relaxed) + 1, failed.load(Relaxed));
            self.progress.set(format!(
                "{}: case {at} of {}, {failures} failed",
                source.label(),
                cases.len()
            ));
            let judgement = match problem.judge(solution, case) {
                Ok(judgement) => judgement,
                Err(error) => return (!os::is_interrupted()).then_some(Err(error)),
            };
            let mut result = CaseResult::of(problem, source, case, &judgement);
            is_stopped
                .fetch_or(result.verdict == Verdict::Tle && !options.all && !options.json, Relaxed);
            if result.verdict != Verdict::Ac {
                if failed.fetch_add(1, Relaxed) < MOST_NOTICES && should_pass && !options.json {
                    self.early.add(problem.name(), result.notice(source));
                }
            } else if options.verbose {
                result.printed.add_printed(&judgement.attempt.printed);
            }
            Some(Ok(result))
        };
        parallel::map(cases, judge).into_iter().flatten().collect()
    }
}
