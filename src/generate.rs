//! Makes inputs for a problem.

mod generator;
mod space;

pub use generator::{Generator, Sample};
