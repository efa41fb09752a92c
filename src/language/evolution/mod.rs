//! The statements of evolution: archives and models.

use super::Pair;
use crate::error::{Result, error};

/// A statement about an archive or a model.
#[derive(Clone, Debug)]
pub enum Statement {}

pub fn build(pair: Pair<'_>) -> Result<Statement> {
    Err(error!(Syntax, "unknown statement").at(pair.as_span().into()))
}
