//! Stored definitions, and the record that the binder makes of what each one reads.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Relation;
use crate::error::Result;
use crate::store::definitions::Definition;
use crate::store::mentions::{Mention, Passage};
use crate::store::table::Table;
use crate::store::{Epoch, Store};

/// Something that the database keeps under a name, and that may read tables or be named by others.
pub struct StoredDefinition {
    /// What messages call it, such as `view`.
    pub kind: &'static str,
    pub name: String,
    pub content: Content,
}

pub enum Content {
    View(Definition),
    Evaluator(Definition),
    /// The foreign keys of the table that has the definition's name.
    ForeignKeys,
    Query(String),
    /// Expressions over one row of `table`, which they call `alias`.
    Formulas {
        alias: String,
        table: Arc<Table>,
        texts: Vec<String>,
    },
    /// Data, which reads nothing.
    Data,
}

impl StoredDefinition {
    pub fn passage(&self, text: &str) -> Passage {
        Passage::new(&format!("{} {}", self.kind, self.name), text)
    }
}

/// All that a definition reads, by itself or through views and stored evaluators.
#[derive(Default)]
pub struct Reads {
    pub tables: Vec<Arc<Relation>>,
    /// The tables, columns, evaluators and other definitions that it names.
    pub mentions: BTreeSet<Mention>,
    /// Whether it reads a resource or an object, or draws. Any write may change what that gives.
    pub reads_other_state: bool,
    /// Whether it reads the context, the clock or a file, or calls the host: no stamp follows those.
    pub is_volatile: bool,
    /// Whether it may call an aggregate or a window function, so that one row bears on another.
    pub combines_rows: bool,
}

/// Equal at two moments only if a definition gives the same result at both.
#[derive(Clone, PartialEq, Eq)]
pub struct Stamp {
    schema_epoch: u64,
    invalidations: u64,
    writes: Writes,
}

#[derive(Clone, PartialEq, Eq)]
enum Writes {
    /// Where the log of each collection that is read ends.
    Logged(Vec<i64>),
    Any(Epoch),
}

impl Reads {
    /// None if a result is good for one statement only.
    pub fn stamp(&self, store: &Store) -> Result<Option<Stamp>> {
        if self.is_volatile {
            return Ok(None);
        }
        let is_logged = |read: &Arc<Relation>| read.table.is_collection && !read.built_in;
        let writes = if !self.reads_other_state && self.tables.iter().all(is_logged) {
            let ends = self.tables.iter().map(|read| store.log_end(&read.table.name));
            Writes::Logged(ends.collect::<Result<_>>()?)
        } else {
            Writes::Any(store.epoch())
        };
        let (schema_epoch, invalidations) = (store.schema_epoch(), store.invalidations());
        Ok(Some(Stamp { schema_epoch, invalidations, writes }))
    }

    /// For a definition that makes each of its rows from one row of a collection, the ids that were
    /// written between two stamps. None if any may have been, or if the log has more than `most`.
    pub fn rows_written(
        &self,
        store: &Store,
        [from, to]: [&Stamp; 2],
        most: usize,
    ) -> Result<Option<Vec<i64>>> {
        let is_steady =
            (from.schema_epoch, from.invalidations) == (to.schema_epoch, to.invalidations);
        match (&self.tables[..], &from.writes) {
            ([only], Writes::Logged(ends)) if is_steady && !self.combines_rows => {
                store.logged_since(&only.table.name, ends[0], most)
            }
            _ => Ok(None),
        }
    }
}
