//! The user's folder: its layout, fixtures and snapshots.

pub mod fixture;
pub mod project;
pub mod settings;
pub mod snapshot;
