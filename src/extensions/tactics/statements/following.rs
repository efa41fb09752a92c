//! Following the rows of a stored query, and reading again only those that were written.

use std::sync::Arc;

use crate::engine::extension::{Content, Context, Reads, Stamp, StoredDefinition};
use crate::error::{Error, ErrorKind, Result, error};
use crate::language::ast::{ExprKind, Query};
use crate::value::Row;

/// With more writes than this, it is as quick to read every row.
const MOST_SINGLED_OUT: usize = 256;

/// How far the rows of a definition have been read.
#[derive(Clone)]
pub struct Bookmark {
    reads: Arc<Reads>,
    schema_epoch: u64,
    /// None if they must be read again whatever has happened.
    stamp: Option<Stamp>,
    /// The number of its columns.
    width: usize,
}

/// The rows of a definition that may have changed. Each begins with its id.
pub struct News {
    /// The ids that were looked for, or `None` for all. One that has no row now has gone.
    pub ids: Option<Vec<i64>>,
    pub rows: Vec<Row>,
}

impl Bookmark {
    /// Whether the rows stay as they are for as long as nothing is written.
    pub fn is_stamped(&self) -> bool {
        self.stamp.is_some()
    }

    /// Notes that the world may be another, which matters if the definition asks about it.
    pub fn doubt_the_world(&mut self) {
        self.stamp.take_if(|_| self.reads.reads_other_state);
    }
}

/// What has become of the rows of `definition` since `earlier`, which must be a bookmark of the same.
pub fn follow(
    context: &Context<'_>,
    definition: &StoredDefinition,
    earlier: Option<&Bookmark>,
) -> Result<(Bookmark, News)> {
    let (store, schema_epoch) = (context.store, context.store.schema_epoch());
    let earlier = earlier.filter(|earlier| earlier.schema_epoch == schema_epoch);
    let reads = match earlier {
        Some(earlier) => Arc::clone(&earlier.reads),
        None => Arc::new(context.engine.reads(definition)?),
    };
    let (stamp, seen) = (reads.stamp(store)?, earlier.and_then(|earlier| earlier.stamp.as_ref()));
    let ids = match seen.zip(stamp.as_ref()) {
        Some((seen, now)) if seen == now => Some(Vec::new()),
        Some((seen, now)) => reads.rows_written(store, [seen, now], MOST_SINGLED_OUT)?,
        None => None,
    };
    let Content::Query(query) = &definition.content else {
        unreachable!("only a query is followed")
    };
    let (mut rows, mut width) = (Vec::new(), earlier.map_or(0, |earlier| earlier.width));
    if ids.as_ref().is_none_or(|ids| !ids.is_empty()) {
        let narrowed = ids.as_ref().map(|ids| {
            let others: String = (1..width).map(|place| format!(", c{place}")).collect();
            let ids = ids.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
            format!("SELECT * FROM ({query}) AS written (id{others}) WHERE id IN ({ids})")
        });
        let found =
            context.engine.query_text(&definition.name, narrowed.as_ref().unwrap_or(query))?;
        width = found.columns().len();
        rows.extend(found.into_rows());
    }
    Ok((Bookmark { reads, schema_epoch, stamp, width }, News { ids, rows }))
}

/// The stored query is not as the user wrote it, so a place in it would only mislead.
pub fn blame(StoredDefinition { kind, name, .. }: &StoredDefinition, cause: Error) -> Error {
    if cause.kind() == ErrorKind::Interrupted {
        return cause;
    }
    let error = Error::new(cause.kind(), format!("{kind} `{name}`: {}", cause.message()));
    cause.hint().into_iter().fold(error, Error::with_hint)
}

/// Refuses `$.` names in the query of `what`.
pub fn refuse_context(what: &str, query: &Query) -> Result<()> {
    let mut found = None;
    query.walk(&mut |expr| {
        if matches!(expr.kind, ExprKind::Context(_)) {
            found.get_or_insert(expr.span);
        }
    });
    found.map_or(Ok(()), |span| {
        let refusal =
            error!(Invalid, "{what} is shared by all queries, so it cannot read their context");
        Err(refusal.with_hint("keep the value in a field of the collection").at(span))
    })
}
