//! The one registry of evaluators.

pub mod basic;
pub mod evolution;
pub mod growth;
pub mod hull;
pub mod ships;
pub mod tactics;
