//! The keys of random streams, which follow from the seed, the call's site and the row alone.

use std::hash::{Hash, Hasher};

use xxhash_rust::xxh3::xxh3_64;

use super::Flow;
use super::evaluate::{Frame, rows_to_compute};
use crate::engine::ir::Expr;
use crate::value::{Array, Value};

impl Frame<'_> {
    #[inline(never)]
    pub(super) fn draw(&self, site: u64, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        let identity = self.evaluate_all(&expr.args, rows)?;
        let mut bytes = Bytes(Vec::with_capacity(64));
        let mut key = |row| {
            bytes.0.clear();
            (self.run.state.seed, site).hash(&mut bytes);
            // Zeros count for nothing at the end, so that a row's first time in a sample draws as
            // it does anywhere else in the query.
            let mut length = bytes.0.len();
            for part in identity.iter().map(|array| array.get(row)) {
                part.hash(&mut bytes);
                length = if matches!(part, Value::Integer(0)) { length } else { bytes.0.len() };
            }
            bytes.0.truncate(length);
            bytes.finish().cast_signed()
        };
        Ok(match rows_to_compute(&identity, rows) {
            1 => Array::Constant(key(0).into()),
            count => Array::from(Vec::from_iter((0..count).map(key))),
        })
    }
}

/// XXH3 of a few bytes, without the setting up that its streaming form takes.
struct Bytes(Vec<u8>);

impl Hasher for Bytes {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    #[inline]
    fn finish(&self) -> u64 {
        xxh3_64(&self.0)
    }
}
