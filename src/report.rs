//! Everything that the user reads. It takes results, and computes none.

pub mod answer;
mod checker;
pub mod course;
pub mod draft;
mod draw;
pub mod explain;
pub mod hidden;
pub mod results;
pub mod stress;
pub mod summary;
pub mod terminal;
pub mod timings;
