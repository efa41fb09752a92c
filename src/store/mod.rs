//! The SQLite schema and the indexes over it.

pub mod evolution;
pub mod grammars;
pub mod ships;
pub mod tactics;
