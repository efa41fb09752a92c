//! The statements of tactics: worlds.

use super::Pair;
use crate::error::{Result, error};

/// A statement about worlds.
#[derive(Clone, Debug)]
pub enum Statement {}

pub fn build(pair: Pair<'_>) -> Result<Statement> {
    Err(error!(Syntax, "unknown statement").at(pair.as_span().into()))
}
