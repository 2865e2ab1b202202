//! From a problem and a solution to a verdict.
//!
//! Every command, and `cargo test`, goes the same way: [`Problem::load`], [`Problem::prepare`],
//! [`Problem::attempt`], [`Problem::assess`].

mod arguments;
mod assess;
mod attempt;
mod batch;
mod collected;
pub mod compare;
mod contract;
mod debugging;
mod grader;
mod helper;
mod judgement;
pub mod kind;
mod problem;
mod reading;
mod record;
mod round_trip;
mod solution;
mod trust;
mod workspace;

pub use attempt::{Attempt, Exchange, Failure};
pub use collected::Collected;
pub use contract::Contract;
pub use grader::checker::{objection, objections};
pub use grader::reference::Reference;
pub use grader::{Grader, Trial};
pub use helper::HelperProgram;
pub use judgement::{Flaw, Judgement};
pub use problem::Problem;
pub use record::OnRecord;
pub use solution::{Prepared, Solution};
pub use trust::{Dispute, Trusted, is_vouched_for};
pub use workspace::Workspace;
