//! Going through rows while the next ones are on their way to the cache.
//!
//! Each row and each vector is an allocation of its own, so a pass over a batch of them would
//! otherwise wait for memory twice a row.

use super::Value;
use crate::geometry::prefetch;

/// Past this many numbers the processor sees the pattern by itself.
const NUMBERS_FETCHED: usize = 128;

/// Sends for some of the rows that come next, and for the vectors of one that was sent for earlier.
#[inline]
pub fn read_ahead(next: &[impl AsRef<[Value]>]) {
    if let Some(row) = next.get(5) {
        prefetch(row.as_ref());
    }
    for value in next.get(1).map_or(&[][..], AsRef::as_ref) {
        if let Value::Vector(numbers) = value {
            prefetch(&numbers[..numbers.len().min(NUMBERS_FETCHED)]);
        }
    }
}
