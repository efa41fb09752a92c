//! From text to a syntax tree.

pub mod evolution;
pub mod tactics;
