//! Questions that take many runs to answer: where two solutions differ, and which is faster.

pub mod bench;
pub mod shrink;
pub mod stress;
