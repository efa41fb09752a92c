//! How much a query that is spread over frames may do before it pauses.

use std::cell::Cell;
use std::time::Instant;

/// One frame's budget.
#[derive(Debug)]
pub enum Slice {
    Until(Instant),
    /// The steps that are left. A step is the work between two looks at the budget, so a count of
    /// them ends at the same place on every machine.
    Steps(Cell<u64>),
}

impl Slice {
    /// Ends a step, and says whether to pause.
    pub fn is_spent(&self) -> bool {
        match self {
            Self::Until(deadline) => Instant::now() >= *deadline,
            Self::Steps(left) => {
                left.update(|left| left.saturating_sub(1));
                left.get() == 0
            }
        }
    }
}
