//! Measures of a grid's shape.

/// The measures of one grid that have been asked for so far.
#[derive(Debug, Default)]
pub struct Cache {}
