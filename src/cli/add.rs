//! `judge add`

use std::path::{Path, PathBuf};

use super::Status;
use super::shared::{self, LimitOptions, PageFile};
use crate::base::error::{Error, Result};
use crate::base::names::counted;
use crate::import::{self, Imported, append, typed};
use crate::judge::Problem;
use crate::report::explain::Explanation;
use crate::report::terminal;
use crate::store::fixture::Case;

/// Append a case to a problem's fixture
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  judge add n_queens_count --input 'n = 10' --expected 724
  judge add two_sum --input '[3,3], 6' --name equal_numbers
  judge add count_inversions --input '3\\n3 1 2' --expected 2
  judge add count_inversions --from downloads/tests")]
pub struct Options {
    /// The problem
    #[arg(value_name = "NAME")]
    problem: String,
    /// The input as the sites write it, or `-` to read it from standard input
    #[arg(long, allow_hyphen_values = true, required_unless_present = "from")]
    input: Option<String>,
    /// The right answer [default: what the main solution gives]
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    expected: Option<String>,
    /// The case's name [default: derived from the input]
    #[arg(long, value_name = "CASE")]
    name: Option<String>,
    /// Add every example of a copied page, or of a folder of .in files with .out or .ans
    #[arg(long, value_name = "PATH", conflicts_with_all = ["input", "expected", "name"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitOptions,
}

pub fn add(options: &Options) -> Result<Status> {
    let problem = shared::open(&options.problem, options.limits)?;
    problem.require_contract()?;
    match &options.from {
        Some(path) => add_all(path, &problem),
        None => add_one(options, &problem),
    }
}

fn add_all(path: &Path, problem: &Problem) -> Result<Status> {
    let Imported { cases, notes, .. } = match path.is_dir() {
        true => import::folder::cases(path, problem)?,
        false => import::cases_of_page(PageFile::read(path)?.labelled(), problem.contract())?,
    };
    let offered = cases.len();
    let added = append::new_ones(problem, cases)?;
    let mut rows = Explanation::default();
    rows.add("added", &format!("{} to {}", counted(added, "case"), problem.files.fixture.label));
    if added < offered {
        rows.add("skipped", &format!("{} whose input is already there", offered - added));
    }
    rows.add_notes(&notes);
    rows.add("next", &terminal::command(&["run", problem.name()]));
    terminal::say(rows.coloured());
    Ok(Status::Accepted)
}

fn add_one(options: &Options, problem: &Problem) -> Result<Status> {
    let contract = problem.contract();
    let inputs = shared::inputs(problem, options.input.as_deref().unwrap_or_default())?;
    let mut case = Case::new(contract.kind.to_input(&inputs), None);
    if let Some(name) = &options.name {
        Case::check_name(name).map_err(Error)?;
        case.name.clone_from(name);
    }
    // Also before running the solution, which may be slow.
    append::refuse_repeat(problem, &case)?;
    if let Some(typed) = &options.expected {
        case.expected = Some(typed::expected(contract, &inputs, shared::text_of(problem, typed)?)?);
    } else if let Some(solution) = shared::build(problem, problem.files.main())? {
        case.expected = shared::answer(problem, &solution, &inputs)?;
    }
    let Some(shown) = case.expected.as_ref().map(|expected| expected.brief(200)) else {
        terminal::remark("nothing was added: the main solution gave no answer; pass --expected");
        return Ok(Status::Rejected);
    };
    let (name, fixture) = (append::one(problem, case)?, &problem.files.fixture.label);
    terminal::say_plain(format!("added case {name} to {fixture}, expecting {shown}"));
    if options.expected.is_none() {
        terminal::say("that is the main solution's answer, which nothing has checked");
    }
    let next = terminal::command(&["run", problem.name(), "--case", &name]);
    terminal::say_plain(format!("next: {next}"));
    Ok(Status::Accepted)
}
