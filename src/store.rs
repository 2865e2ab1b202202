//! The user's folder: its layout, fixtures, snapshots and progress; and the library.

pub mod fixture;
pub mod library;
pub mod progress;
pub mod project;
pub mod settings;
pub mod snapshot;
