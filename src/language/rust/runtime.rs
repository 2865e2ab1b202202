//! The runtime that is linked into every Rust solution.
//!
//! The judge embeds these files and builds them once, as a library that uses only `std`. Whatever
//! is generic here is compiled again with every solution, so generic code is kept thin.

pub mod call;
pub mod links;
pub mod nodes;
pub mod server;
pub mod site_types;
pub mod wire;

use crate::run::protocol;
