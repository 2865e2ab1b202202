//! Makes inputs for a problem: within its constraints, within the bounds of `generate`, or by a
//! generator of its own.

mod bounds;
mod build;
mod constraints;
mod data;
mod generator;
mod mutate;
mod rules;
mod space;
mod subject;
mod vet;

pub use build::{MOST_ITEMS, Shape, Sizes};
pub use generator::{Generator, Purpose, Sample, Source, constraints};
pub use vet::{Objection, vet};

#[cfg(test)]
mod tests;
