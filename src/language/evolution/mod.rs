//! The statements of evolution: archives and models.

/// A statement about an archive or a model.
#[derive(Clone, Debug)]
pub enum Statement {}
