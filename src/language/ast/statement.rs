//! Statements: writes, scripts, files and inspection.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::{Definition, Expr, Join, Name, OrderKey, Path, Query, ResultColumn, With};
use crate::error::Span;

#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    /// Without the closing semicolon.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Query(Box<Query>),
    Insert(Box<Insert>),
    Update(Box<Update>),
    Delete(Box<Delete>),
    Transaction(Transaction),
    Define(Box<Definition>),
    /// `SET [DEFAULT] $.path = value`
    Set {
        default: bool,
        path: Path,
        value: Expr,
    },
    /// `SET SEED seed`
    SetSeed(Expr),
    /// `CLAIM field = claimant FOR query`
    Claim {
        field: Path,
        claimant: Expr,
        query: Box<Query>,
    },
    /// `UNCLAIM field = claimant FROM collection`
    Unclaim {
        field: Path,
        claimant: Expr,
        collection: Name,
    },
    Repeat(Box<Repeat>),
    If {
        condition: Expr,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    /// `RUN path`
    Run(Expr),
    Import(Box<Import>),
    Export(Box<Export>),
    /// `BACKUP TO path [OVERWRITE]`
    Backup {
        path: Expr,
        overwrite: bool,
    },
    /// `ATTACH path AS name`
    Attach {
        path: Expr,
        name: Name,
    },
    Detach(Name),
    Explain(Explain, Box<Statement>),
    Describe(Box<Query>),
    /// `SHOW [ALL] TABLES [FROM database]`
    ShowTables {
        all: bool,
        database: Option<Name>,
    },
    CheckDatabase,
    Analyze(Option<Name>),
    Reindex(Option<Name>),
    Vacuum,
    Extension(Arc<dyn ExtensionStatement>),
}

/// A statement that the core parses and an extension carries out.
pub trait ExtensionStatement: Any + Debug + Send + Sync {
    /// The name of that extension.
    fn extension(&self) -> &'static str;

    fn writes(&self) -> bool {
        true
    }
}

#[derive(Clone, Debug)]
pub enum Transaction {
    Begin(Locking),
    Commit,
    Rollback,
    Savepoint(Name),
    Release(Name),
    RollbackTo(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locking {
    /// A bare BEGIN.
    Unstated,
    Deferred,
    /// IMMEDIATE or EXCLUSIVE, which are the same under WAL.
    Immediate,
}

/// What to do with a row that breaks a constraint: `INSERT OR IGNORE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    Abort,
    Fail,
    Ignore,
    Replace,
    Rollback,
}

/// The table that a statement writes.
#[derive(Clone, Debug)]
pub struct Target {
    pub name: Name,
    pub alias: Option<Name>,
}

#[derive(Clone, Debug)]
pub struct Insert {
    pub with: Option<With>,
    pub conflict: Option<Conflict>,
    pub target: Target,
    pub columns: Vec<Name>,
    /// `None` for DEFAULT VALUES.
    pub rows: Option<Query>,
    pub upserts: Vec<Upsert>,
    pub returning: Vec<ResultColumn>,
    /// `RETURNING … INTO table` appends the rows there instead of yielding them.
    pub returning_into: Option<Name>,
}

/// `ON CONFLICT [(keys) [WHERE key_filter]] DO NOTHING | DO UPDATE SET set [WHERE filter]`
#[derive(Clone, Debug)]
pub struct Upsert {
    pub keys: Vec<OrderKey>,
    pub key_filter: Option<Expr>,
    /// Empty for DO NOTHING.
    pub set: Vec<Assignment>,
    pub filter: Option<Expr>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Update {
    pub with: Option<With>,
    pub conflict: Option<Conflict>,
    pub target: Target,
    pub set: Vec<Assignment>,
    pub from: Vec<Join>,
    pub filter: Option<Expr>,
    pub returning: Vec<ResultColumn>,
}

/// `metadata.a.b = value`. There are several targets only in `(a, b) = (SELECT …)`.
#[derive(Clone, Debug)]
pub struct Assignment {
    pub targets: Vec<Path>,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub struct Delete {
    pub with: Option<With>,
    pub target: Target,
    pub filter: Option<Expr>,
    pub returning: Vec<ResultColumn>,
}

/// `REPEAT times TIMES [AS $.counter] [UNTIL until] DO body END`
#[derive(Clone, Debug)]
pub struct Repeat {
    pub times: Expr,
    pub counter: Option<Path>,
    pub until: Option<Expr>,
    pub body: Vec<Statement>,
}

/// `IMPORT path INTO target [AS name] [WITH options]`
#[derive(Clone, Debug)]
pub struct Import {
    pub path: Expr,
    pub target: Name,
    pub name: Option<Expr>,
    pub options: Option<Expr>,
}

/// `EXPORT (query) TO path [FORMAT format] [WITH options] [OVERWRITE]`
#[derive(Clone, Debug)]
pub struct Export {
    pub query: Query,
    pub path: Expr,
    pub format: Option<Name>,
    pub options: Option<Expr>,
    pub overwrite: bool,
}

#[derive(Clone, Debug)]
pub enum Explain {
    Plan,
    Analyze,
    /// `EXPLAIN WHY id FOR`
    Why(Expr),
}
