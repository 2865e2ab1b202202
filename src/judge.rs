//! From a problem and a solution to a verdict.
//!
//! Every command, and `cargo test`, goes the same way: [`Problem::load`], [`Problem::prepare`],
//! [`Problem::attempt`], [`Problem::assess`].

mod arguments;
mod assess;
mod attempt;
mod checker;
pub mod compare;
mod contract;
mod debugging;
mod helper;
pub mod kind;
mod problem;
mod record;
mod solution;
mod workspace;

pub use assess::Judgement;
pub use attempt::{Attempt, Failure};
pub use contract::Contract;
pub use helper::HelperProgram;
pub use problem::Problem;
pub use record::OnRecord;
pub use solution::{Prepared, Solution};
pub use workspace::Workspace;
