//! `judge solve`

use super::Status;
use super::shared::{self, CommandOption, LimitOptions};
use crate::base::error::Result;
use crate::import::typed;
use crate::report;

/// Print the answer for one input, with no time limit
#[derive(clap::Args)]
#[command(after_help = "\
Boards and grids are drawn on a terminal; piped, the answer is JSON.

Examples:
  judge solve n_queens 6
  judge solve two_sum 'nums = [2,7], target = 9'
  judge solve count_inversions - < big.in")]
pub struct Options {
    /// The problem
    name: String,
    /// The input as the sites write it, or `-` to read it from standard input
    #[arg(allow_hyphen_values = true)]
    input: String,
    /// Use this solution, not the main one: a file, or a stem such as `dfs`
    #[arg(long, value_name = "FILE-OR-STEM")]
    solution: Option<String>,
    #[command(flatten)]
    command: CommandOption,
    #[command(flatten)]
    limits: LimitOptions,
}

pub fn solve(options: &Options) -> Result<Status> {
    let mut problem = shared::open(&options.name, options.limits)?;
    let source = options.command.or_solution(&mut problem, options.solution.as_deref())?;
    let Some(mut solution) = shared::build(&problem, &source)? else { return Ok(Status::Rejected) };
    solution.limits.time_ms = options.limits.time_limit;
    let text = shared::text_of(&problem, &options.input)?;
    let inputs = typed::inputs(&problem, text, |input| problem.bind(&solution, input))?;
    let answer = shared::answer(&problem, &solution, &inputs)?;
    if let Some(answer) = &answer {
        report::answer::print(problem.contract(), answer);
    }
    Ok(Status::accepted_if(answer.is_some()))
}
