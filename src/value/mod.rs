//! The language's values and types.

pub mod serde;
