//! Makes inputs for a problem. Its constraints, its `generate` key and the span of its cases all
//! become rules, and the rules become one input model, which checks inputs and draws them.

mod bounds;
mod build;
mod data;
mod enumerate;
mod evidence;
mod generator;
mod implied;
mod input_model;
mod labelled;
mod layout;
mod linked;
mod mutate;
pub mod naming;
mod own_generator;
mod packing;
mod places;
mod plant;
mod recipe;
mod rules;
mod scaling;
mod shape;
mod stated;
mod subject;
mod twins;
mod vet;
mod wider;
mod wired;
mod wrapping;

pub use generator::{Generator, Sample};
pub use input_model::{MOST_ITEMS, MOST_ROWS};
pub use layout::{LAYOUT_EXAMPLE, Words};
pub use recipe::{Edit, Recipe};
pub use rules::syntax;
pub use scaling::Scaling;
pub use shape::Shape;
pub use stated::{
    Purpose, constraint_broken_by, constraints_of, library_rule_broken_by, require_readable,
};
pub use vet::{Objection, vet};
pub use wider::{Extent, extent};

#[cfg(test)]
mod tests;
