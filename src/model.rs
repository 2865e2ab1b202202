//! What the judge talks about, with no input or output.

pub mod case;
pub mod choices;
pub mod json;
pub mod limits;
pub mod list;
pub mod nodes;
pub mod notation;
pub mod outline;
pub mod signature;
pub mod types;
pub mod value;
pub mod verdict;
pub mod wiring;
