//! Questions that take many runs to answer: whether a solution passes hidden tests, where two
//! differ, and which is faster.

pub mod bench;
pub mod course;
pub mod growth;
pub mod hidden;
pub mod probe;
pub mod shrink;
pub mod stress;
pub mod submit;
