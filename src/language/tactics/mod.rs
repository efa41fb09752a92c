//! The statements of tactics: worlds.

/// A statement about worlds.
#[derive(Clone, Debug)]
pub enum Statement {}
