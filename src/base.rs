//! What any program needs: errors, files, names, text and a cache.

pub mod cache;
#[allow(unsafe_code)]
pub mod day;
mod digest;
pub mod error;
pub mod files;
mod manifest;
pub mod markup;
pub mod names;
pub mod parallel;
pub mod text;
