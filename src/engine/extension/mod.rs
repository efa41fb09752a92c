//! All that an extension sees of the engine.
//!
//! An [`Extension`] tells a [`Setup`] what it offers: evaluators, tables, statements and file
//! formats. When one of them is used, it is called with a [`Context`]. The engine finds what was
//! offered in [`Installed`], and never asks who offered it.

mod context;
mod installed;
mod reads;
mod relation;
mod setup;
mod snapshot;
mod spool;
mod state;
mod transfer;

pub use context::{Context, Engine, Formula};
pub(in crate::engine) use installed::Installed;
pub use reads::{Content, Reads, Stamp, StoredDefinition};
pub use relation::{
    ColumnarWriter, Pushdown, Relation, RowCache, RowStream, TableProvider, TableWriter,
};
pub use setup::{Extension, Installer, ObjectLoader, Setup, TableKind};
pub use snapshot::Snapshot;
pub use spool::Spool;
pub use state::ExtensionState;
pub use transfer::{Export, ExportFormat, FOLDER, Import, Importer, Input};
