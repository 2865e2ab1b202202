//! `judge stress`

use std::hash::{BuildHasher, RandomState};

use clap::value_parser;

use super::Status;
use super::shared::{self, CommandOption, LimitOptions};
use crate::base::error::{Result, bail};
use crate::base::names;
use crate::explore::stress::{Step, Stress};
use crate::generate::{Generator, Purpose};
use crate::import::append;
use crate::judge::{Judgement, Problem};
use crate::report::explain::{limit_flags, show_input};
use crate::report::stress::{self as report, Saving};
use crate::report::terminal::{self, Progress};
use crate::store::fixture::Case;
use crate::store::project::Source;

const DEFAULT_RUNS: u64 = 1000;

/// Find and shrink an input on which two solutions differ
#[derive(clap::Args)]
#[command(after_help = "\
Inputs stay within the fixture's \"constraints\" and \"generate\" block, or else within what its cases
span. If there is a problems/NAME/generate.rs, generate.py or generate.cpp, they come from that.

Examples:
  judge stress injured_queen --solution attempt --save
  judge stress count_inversions --against brute --runs 200")]
pub struct Options {
    /// The problem
    name: String,
    /// The solution to test [default: the main one with --against, and otherwise each other one]
    #[arg(long, value_name = "FILE-OR-STEM")]
    solution: Option<String>,
    #[command(flatten)]
    command: CommandOption,
    /// The solution to trust [default: the library's, or else the main one]
    #[arg(long, value_name = "FILE-OR-STEM")]
    against: Option<String>,
    /// Repeat the run that had this seed [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many inputs to generate
    #[arg(long, default_value_t = DEFAULT_RUNS, value_parser = value_parser!(u64).range(1..))]
    runs: u64,
    /// Add the failing input to the fixture, with the trusted answer
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    limits: LimitOptions,
}

pub fn stress(options: &Options) -> Result<Status> {
    let mut problem = shared::open(&options.name, options.limits)?;
    let trusted = match (&options.against, problem.library_solution()) {
        (None, Some(from_library)) => from_library,
        (typed, _) => problem.choose(typed.as_deref())?,
    };
    let suspects = suspects(options, &mut problem, &trusted)?;
    let problem = &problem;
    let progress = Progress::start();
    progress.set(format!("building {}", trusted.label()));
    let trusted = &problem.require(&trusted)?;
    let generator = &Generator::of(problem, Purpose::Stress)?;
    let source_of_inputs = report::source_of_inputs(problem, generator);
    progress.pause(|| terminal::say_plain(format!("{source_of_inputs}\n")));
    let on_step = &|step: Step| {
        progress.set(match step {
            Step::Run(run) => format!("run {run} of {}", options.runs),
            Step::Shrinking(input) => {
                format!("shrinking (Ctrl-C shows the best so far): {:.200}", show_input(input))
            }
        })
    };
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
    let mut status = Status::Accepted;
    for source in suspects {
        let Some(suspect) = &progress.pause(|| shared::build(problem, &source))? else {
            return Ok(Status::Rejected);
        };
        let stress = Stress { problem, suspect, trusted, generator, on_step };
        let mut search = stress.search(seed, options.runs).map_err(report::error)?;
        if let Some((run, sample)) = search.failure.take() {
            match stress.shrink(run, sample)? {
                Ok(found) => {
                    let saving = save(options, &stress, &found.judgement, seed);
                    progress.pause(|| report::counterexample(&stress, &found, seed, saving));
                }
                Err(input) => progress.pause(|| report::unrepeatable(&stress, &input, seed)),
            }
            return Ok(Status::Rejected);
        }
        if let Some(error) = progress.pause(|| report::no_failure(&stress, &search, seed)) {
            progress.pause(|| terminal::complain(&error));
            status = Status::Failed;
        }
    }
    Ok(status)
}

fn suspects(options: &Options, problem: &mut Problem, trusted: &Source) -> Result<Vec<Source>> {
    if let Some(command) = options.command.source()? {
        return Ok(vec![command]);
    }
    let mut suspects = match (&options.solution, &options.against) {
        (None, None) => {
            let solutions = problem.files.solutions.iter();
            solutions.filter(|source| problem.declared_verdict(source).is_none()).cloned().collect()
        }
        (typed, _) => vec![problem.choose(typed.as_deref())?],
    };
    suspects.retain(|source| source.file.path != trusted.file.path);
    if suspects.is_empty() {
        let stems =
            names::listed(problem.files.solutions.iter().map(|source| source.stem.as_str()));
        bail!(
            "a stress test needs two different solutions, and {} has: {stems}. Write a plain one, such as \
             problems/{0}/brute.py, and name them with --solution and --against",
            problem.name()
        );
    }
    Ok(suspects)
}

fn save(options: &Options, stress: &Stress, judgement: &Judgement, seed: u64) -> Saving {
    let problem = stress.problem;
    if options.save {
        let input = problem.contract().kind.to_input(&judgement.inputs);
        let saved = append::one(problem, Case::new(input, judgement.expected.clone()));
        return saved.map_or_else(Saving::Failed, Saving::Saved);
    }
    let flags = [
        (stress.suspect.source.flag(), Some(stress.suspect.source.stem.clone())),
        ("--against", options.against.clone()),
        ("--seed", Some(seed.to_string())),
        ("--runs", (options.runs != DEFAULT_RUNS).then(|| options.runs.to_string())),
    ];
    let flags = [&flags[..], &limit_flags(problem)].concat();
    Saving::NotAsked(terminal::command_with(&["stress", problem.name()], &flags) + " --save")
}
