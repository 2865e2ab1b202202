//! `judge submit`

use std::path::PathBuf;

use super::Status;
use super::shared::{self, CommandOption, LimitOptions};
use crate::base::error::Result;
use crate::base::files::LabelledFile;
use crate::base::text;
use crate::explore::submit::{DEFAULT_SEED, Submission};
use crate::import::{append, practice};
use crate::judge::{Judgement, Problem, Workspace};
use crate::language::Profile;
use crate::model::case::Input;
use crate::model::verdict::Verdict;
use crate::report::course;
use crate::report::explain::Explanation;
use crate::report::hidden::{self, HiddenResult};
use crate::report::results::SolutionResult;
use crate::report::stress::Saving;
use crate::report::summary::{Outcome, Summary};
use crate::report::terminal::{self, Progress};
use crate::store::fixture::Case;
use crate::store::library;
use crate::store::progress::{self, Event};
use crate::store::project::Source;

/// A larger case would make the fixture hard to read and slow to load.
const LARGEST_SAVED: usize = 64 * 1024;

/// Judge a solution on the stored cases and on hidden tests made from the constraints
#[derive(clap::Args)]
#[command(after_help = "\
Answers are checked against the library's solution; else against the main one, when another is
judged; else against one named brute. With none, the tests still find TLE, MLE, crashes and overflow.

Examples:
  judge submit count_inversions
  judge submit n_queens --solution dfs
  judge submit coin_change --against table --save")]
pub struct Options {
    /// The problem [default: the one saved last, if you are practising it; else each one]
    name: Option<String>,
    /// Submit each problem
    #[arg(long, conflicts_with = "name")]
    all: bool,
    /// The solution to judge [default: attempt if there is one, else the main one]
    #[arg(long, value_name = "FILE-OR-STEM", requires = "name")]
    solution: Option<String>,
    #[command(flatten)]
    command: CommandOption,
    /// The solution to trust
    #[arg(long, value_name = "FILE-OR-STEM", requires = "name")]
    against: Option<String>,
    /// Another seed gives other tests
    #[arg(long, default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Add the failing input to the fixture, with the trusted answer
    #[arg(long)]
    save: bool,
    /// Write the failing input to a new file
    #[arg(long, value_name = "FILE", requires = "name")]
    write_input: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitOptions,
}

pub fn submit(options: &Options) -> Result<Status> {
    let mut summary = Summary::new(options.json);
    let names = chosen(options).unwrap_or_else(|error| {
        summary.add(Outcome::Failed(error));
        Vec::new()
    });
    for name in &names {
        match open(options, name).and_then(|(mut problem, source)| {
            Ok((judge(options, &mut problem, &source)?, problem, source))
        }) {
            Ok((result, problem, source)) => {
                let verdict = result.verdict();
                summary.add(Outcome::Judged(result));
                // The verdict stands, even in a folder that cannot be written to.
                record(&problem, &source, verdict, names.len() == 1 && !options.json)
                    .unwrap_or_else(terminal::remark);
            }
            Err(error) => summary.add(Outcome::Failed(error)),
        }
    }
    Ok(shared::conclude(summary))
}

fn chosen(options: &Options) -> Result<Vec<String>> {
    if let Some(name) = &options.name {
        return Ok(vec![name.clone()]);
    }
    let workspace = Workspace::find()?;
    let is_practised = |name: &String| {
        Problem::load(&workspace, name).is_ok_and(|it| practice::language_so_far(&it).is_some())
    };
    match workspace.project.last_saved()?.filter(|last| !options.all && is_practised(last)) {
        Some(last) => Ok(vec![last]),
        None => workspace.problem_names(),
    }
}

fn open(options: &Options, name: &str) -> Result<(Problem, Source)> {
    let mut problem = shared::open(name, options.limits)?;
    problem.fixture.require_cases(problem.name())?;
    let current = problem.files.current().stem.clone();
    let source = options
        .command
        .or_solution(&mut problem, Some(options.solution.as_ref().unwrap_or(&current)))?;
    Ok((problem, source))
}

/// Only the user's own try counts, and not a solution that is kept to compare it with.
fn record(problem: &Problem, source: &Source, verdict: Verdict, may_speak: bool) -> Result<()> {
    let (project, name, files) = (&problem.workspace.project, problem.name(), &problem.files);
    let is_from_outside = !files.has(source) && source.stem != library::STEM;
    if !(source.is_attempt() || source.stem == files.current().stem || is_from_outside) {
        return Ok(());
    }
    progress::record(project, name, Event::Submit { verdict })?;
    if may_speak && verdict == Verdict::Ac && practice::language_so_far(problem).is_some() {
        let standing = progress::Progress::read(project)?.of(name);
        course::print_solved(name, &standing);
    }
    Ok(())
}

fn judge(options: &Options, problem: &mut Problem, source: &Source) -> Result<SolutionResult> {
    let against =
        options.against.as_deref().map(|typed| problem.choose(Some(typed))).transpose()?;
    let (problem, progress) = (&*problem, Progress::start());
    progress.set(format!("building {}", source.label()));
    let is_vouched_for = against.is_none() && problem.library_solution().is_some();
    let profile = if is_vouched_for { Profile::Vouched } else { Profile::Checked };
    let solution = &match problem.build(source, profile)? {
        Ok(solution) => solution,
        Err(errors) => {
            let (compile_error, hidden) =
                (Some(errors.0), Some(HiddenResult::none(options.seed).into()));
            return Ok(SolutionResult {
                compile_error,
                hidden,
                ..SolutionResult::of(problem, source)
            });
        }
    };
    let on_step = &|step| progress.set(format!("{}: {step}", source.label()));
    let submission = Submission {
        problem,
        solution,
        against: against.as_ref(),
        seed: options.seed,
        times_a_pass: true,
        on_step,
    };
    let submitted = submission.run()?;
    let mut result = hidden::result(&submission, &submitted);
    let failure = submitted.hidden.as_ref().and_then(|(_, hidden)| hidden.failure.as_ref());
    if let (Some(failure), Some(report)) = (failure, &mut result.hidden) {
        keep(options, &submission, &failure.judgement, &mut report.rows);
    }
    Ok(result)
}

/// Saves or writes the failing input as asked, or says how to.
fn keep(options: &Options, submission: &Submission, judgement: &Judgement, rows: &mut Explanation) {
    let problem = submission.problem;
    let input = problem.contract().kind.to_input(&judgement.inputs);
    let content =
        if let Input::Text(text) = &input { text.to_string() } else { format!("{input}\n") };
    let bytes =
        content.len() + judgement.expected.as_ref().map_or(0, |answer| answer.to_string().len());
    let rerun = hidden::rerun_command(submission);
    match (options.save, bytes <= LARGEST_SAVED) {
        (true, true) => append::one(problem, Case::new(input, judgement.expected.clone()))
            .map_or_else(Saving::Failed, Saving::Saved)
            .add_to(rows, problem),
        (false, true) => Saving::NotAsked(format!("{rerun} --save")).add_to(rows, problem),
        (true, false) => rows.add(
            "not saved",
            &format!("at {} it is too large for the fixture", text::memory(bytes as u64 / 1024)),
        ),
        (false, false) => {}
    }
    match options.write_input.as_deref().map(LabelledFile::given) {
        Some(file) => match file.create(&content) {
            Ok(()) => rows.add("written", &file.label),
            Err(error) => rows.add("unwritten", &error.0),
        },
        None if bytes > LARGEST_SAVED => {
            rows.add("rerun", &format!("{rerun}\nadd `--write-input FILE` to keep the input"))
        }
        None => {}
    }
}
