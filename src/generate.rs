//! Makes inputs for a problem: within its constraints, within the bounds of `generate`, or by a
//! generator of its own.

mod bounds;
mod build;
mod constraints;
mod data;
mod generator;
mod linked;
mod mutate;
pub mod naming;
mod rules;
mod space;
mod stated;
mod subject;
mod vet;
mod wired;

pub use build::{MOST_ITEMS, Shape};
pub use generator::{Generator, Purpose, Sample, Source};
pub use stated::require_readable;
pub use vet::{Objection, vet};

#[cfg(test)]
mod tests;
