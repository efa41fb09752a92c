//! What a statement remembers of its costly calls.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use bytemuck::cast_slice;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_128;

use crate::evaluators::{Evaluator, Job};
use crate::value::{Array, ObjectRef, Value};

/// Results are forgotten past this weight. A number weighs 1.
const MAX_WEIGHT: usize = 250_000;
const WEIGHT_OF_AN_OBJECT: usize = 250;

/// What tells one call from another.
#[derive(PartialEq)]
pub struct CallKey {
    hash: u64,
    evaluator: Arc<Evaluator>,
    /// A random call's last argument is the key of its stream.
    arguments: SmallVec<[Argument; 3]>,
}

enum Argument {
    Value(Value),
    /// A vector may be long, so only its digest is kept and compared.
    Vector([u8; 16]),
}

impl CallKey {
    #[inline]
    pub fn new(evaluator: &Arc<Evaluator>, arrays: &[Array], row: usize) -> Self {
        let mut arguments = SmallVec::new();
        for array in arrays {
            arguments.push(match array.vector(row) {
                Some(numbers) => Argument::Vector(xxh3_128(cast_slice(numbers)).to_ne_bytes()),
                None => Argument::Value(array.get(row)),
            });
        }
        let hash = FxBuildHasher.hash_one((Arc::as_ptr(evaluator), &arguments));
        Self { hash, evaluator: Arc::clone(evaluator), arguments }
    }
}

impl Eq for CallKey {}

impl Hash for CallKey {
    /// Round numbers differ only in their high bits, which one pass leaves out of a table's tags.
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl PartialEq for Argument {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            // A NaN inside a list equals nothing, but its call must still find its result.
            (Self::Value(a), Self::Value(b)) => a == b || a.ne(a) && a.order(b).is_eq(),
            (Self::Vector(a), Self::Vector(b)) => a == b,
            _ => false,
        }
    }
}

impl Hash for Argument {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Value(value) => value.hash(state),
            Self::Vector(digest) => state.write_u128(u128::from_ne_bytes(*digest)),
        }
    }
}

/// The distinct calls of a batch that have no result yet, each with the first row that makes it.
#[derive(Default)]
pub struct MissingCalls {
    pub rows: Vec<usize>,
    pub keys: Vec<CallKey>,
    /// Their places, by hash. One whose hash is taken by another goes under the next that is free.
    places: FxHashMap<u64, usize>,
}

impl MissingCalls {
    /// Adds the call of `row`, among so many `rows`, or gives the earlier row that makes it.
    #[inline]
    pub fn add(&mut self, key: CallKey, row: usize, rows: usize) -> Option<usize> {
        if self.keys.is_empty() {
            self.keys.reserve(rows - row);
            self.places.reserve(rows - row);
        }
        let mut hash = key.hash;
        loop {
            let place = *self.places.entry(hash).or_insert(self.keys.len());
            match self.keys.get(place) {
                None => break,
                Some(earlier) if *earlier == key => return Some(self.rows[place]),
                Some(_) => hash = hash.wrapping_add(1),
            }
        }
        self.rows.push(row);
        self.keys.push(key);
        None
    }
}

#[derive(Default)]
pub struct CallCache {
    results: FxHashMap<CallKey, Value>,
    weight: usize,
    /// The call that paused part way.
    pub job: Option<(CallKey, Box<dyn Job>)>,
    /// Stored objects, decoded.
    pub objects: FxHashMap<i64, ObjectRef>,
}

impl CallCache {
    pub fn result(&self, key: &CallKey) -> Option<&Value> {
        self.results.get(key)
    }

    pub fn reserve(&mut self, more: usize) {
        self.results.reserve(more);
    }

    pub fn remember(&mut self, key: CallKey, result: Value) {
        self.weight += match &result {
            Value::Ship(object) if object.id().is_none() => WEIGHT_OF_AN_OBJECT,
            Value::Blob(bytes) => 1 + bytes.len() / 128,
            Value::List(items) => 1 + items.len() / 4,
            Value::Vector(numbers) => 1 + numbers.len() / 16,
            _ => 1,
        };
        self.results.insert(key, result);
    }

    /// Forgets the results if they have grown heavy.
    pub fn trim(&mut self) {
        if self.weight > MAX_WEIGHT {
            self.results.clear();
            self.weight = 0;
        }
    }
}
